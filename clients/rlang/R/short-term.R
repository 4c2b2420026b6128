#' Short-term memory
#'
#' @description
#' Conversations and their messages.
#' Use it as `$short_term` of a [MemoryClient]. A filter that is `NULL` lets everything through.
#' See [records] for what the methods return.
ShortTermMemory <- R6Class("ShortTermMemory",
  cloneable = FALSE,
  public = list(
    #' @description For [MemoryClient] to call.
    #' @param transport The function that makes a request.
    initialize = function(transport) {
      private$call <- transport
    },

    #' @description Appends a message to a session's conversation, which the first one opens.
    #' @param session_id The session: any text that the caller chooses.
    #' @param role `"user"`, `"assistant"` or `"system"`.
    #' @param content The text.
    #' @param metadata A named list of the caller's own data.
    #' @returns The message.
    add_message = function(session_id, role, content, metadata = NULL) {
      private$call(
        "add_message", read_message,
        list(session_id = session_id, role = role, content = content),
        list(metadata = metadata)
      )
    },

    #' @description Reads a session's messages in insertion order. An unknown session has none.
    #' @param session_id The session: any text that the caller chooses.
    #' @param limit The most records to return.
    #' @returns The conversation.
    get_conversation = function(session_id, limit = NULL) {
      private$call(
        "get_conversation", read_conversation,
        list(session_id = session_id),
        list(limit = limit)
      )
    },

    #' @description Finds messages.
    #' @param query The text to look for.
    #' @param session_id The session: any text that the caller chooses.
    #' @param limit The most records to return.
    #' @param threshold The lowest score to accept, from 0 to 1.
    #' @returns A list of messages, best match first.
    search_messages = function(query, session_id = NULL, limit = 10, threshold = 0.7) {
      private$call(
        "search_messages", list_of(read_message),
        list(query = query),
        list(session_id = session_id, limit = limit, threshold = threshold)
      )
    },

    #' @description Lists sessions with their message counts.
    #' @param limit The most records to return.
    #' @returns A list of sessions.
    list_sessions = function(limit = 100) {
      private$call("list_sessions", list_of(read_session), optional = list(limit = limit))
    },

    #' @description Removes one message.
    #' @param message_id The message's id.
    #' @returns Whether it existed.
    delete_message = function(message_id) {
      private$call("delete_message", read_deletion, list(message_id = message_id))$deleted
    },

    #' @description Removes every message of a session. An unknown session is no error.
    #' @param session_id The session: any text that the caller chooses.
    clear_session = function(session_id) {
      private$call("clear_session", NULL, list(session_id = session_id))
    }
  ),
  private = list(call = NULL)
)
