"""The parts of `MemoryService` that answer the methods of hosted services and of `erasure`."""
