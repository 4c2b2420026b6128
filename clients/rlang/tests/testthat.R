library(testthat)
library(graphtck.memory)

test_check("graphtck.memory")
