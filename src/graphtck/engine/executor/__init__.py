"""Stage 5: the checked tree becomes Python closures, and rows stream through them."""

from graphtck.engine.executor.queries import QueryCompiler
from graphtck.engine.executor.runtime import Runtime, Source
from graphtck.engine.syntax import Query

__all__ = ["Runtime", "Source", "compile_query"]


def compile_query(query: Query, runtime: Runtime) -> Source:
    return QueryCompiler(runtime).query(query)
