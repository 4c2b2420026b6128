"""The faults and legal variations of Volume 6. They meet its scenarios, and no others."""

from graphtck.memory.audit.on_request import erasure, hosted, legal

FAULTS = [fault for module in (hosted, erasure) for c in module.CATALOGUES for fault in c.variants]
LEGAL = legal.legal.variants
