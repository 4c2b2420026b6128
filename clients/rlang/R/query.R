#' Queries
#'
#' @description
#' Queries over all kinds of record. Use it as `$query` of a [MemoryClient].
#' See [records] for what the methods return.
QueryMemory <- R6Class("QueryMemory",
  cloneable = FALSE,
  public = list(
    #' @description For [MemoryClient] to call.
    #' @param transport The function that makes a request.
    initialize = function(transport) {
      private$call <- transport
    },

    #' @description Runs Cypher that only reads. A query that would write is refused.
    #' @param cypher The query.
    #' @param params A named list of the values of its parameters.
    #' @returns The query's result.
    cypher_query = function(cypher, params = NULL) {
      private$call("cypher_query", read_query_result, list(cypher = cypher), list(params = params))
    }
  ),
  private = list(call = NULL)
)
