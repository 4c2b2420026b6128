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
    },

    #' @description Reads one page of a session's messages, in insertion order or its reverse.
    #' @param session_id The session: any text that the caller chooses.
    #' @param limit The most records to return.
    #' @param cursor The `cursor` of the record to continue after.
    #' @param newest_first Whether to start with the newest.
    #' @returns A list of messages, each with its `cursor`.
    list_messages = function(session_id, limit = NULL, cursor = NULL, newest_first = FALSE) {
      private$call(
        "list_messages", page_of(read_message),
        list(session_id = session_id),
        list(limit = limit, cursor = cursor, newest_first = newest_first)
      )
    },

    #' @description Reads every page of `list_messages()`.
    #' @param session_id The session: any text that the caller chooses.
    #' @param page_size How many records each request asks for.
    #' @param cursor The `cursor` of the record to continue after.
    #' @param newest_first Whether to start with the newest.
    #' @returns One list of messages.
    all_messages = function(session_id, page_size = 100, cursor = NULL, newest_first = FALSE) {
      all_pages(page_size, cursor, function(after) {
        self$list_messages(session_id, page_size, after, newest_first)
      })
    },

    #' @description Opens an empty conversation for a user. Its id is also its session id.
    #' @param user_id The user: any text that the caller chooses.
    #' @param metadata A named list of the caller's own data.
    #' @returns The conversation's details.
    create_conversation = function(user_id, metadata = NULL) {
      private$call(
        "create_conversation", read_conversation_detail,
        list(user_id = user_id),
        list(metadata = metadata)
      )
    },

    #' @description Reads one page of conversations' details, newest first.
    #' @param user_id The user: any text that the caller chooses.
    #' @param limit The most records to return.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns A list of conversations, each with its `cursor`.
    list_conversations = function(user_id = NULL, limit = NULL, cursor = NULL) {
      private$call(
        "list_conversations", page_of(read_conversation_detail),
        optional = list(user_id = user_id, limit = limit, cursor = cursor)
      )
    },

    #' @description Reads every page of `list_conversations()`.
    #' @param user_id The user: any text that the caller chooses.
    #' @param page_size How many records each request asks for.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns One list of conversations.
    all_conversations = function(user_id = NULL, page_size = 100, cursor = NULL) {
      all_pages(page_size, cursor, function(after) {
        self$list_conversations(user_id, page_size, after)
      })
    },

    #' @description Reads a conversation without its messages. An unknown id is refused.
    #' @param conversation_id The conversation's id.
    #' @returns The conversation's details.
    get_conversation_metadata = function(conversation_id) {
      private$call(
        "get_conversation_metadata", read_conversation_detail,
        list(conversation_id = conversation_id)
      )
    },

    #' @description Removes a conversation with its messages. An unknown id is no error.
    #' @param conversation_id The conversation's id.
    delete_conversation = function(conversation_id) {
      private$call("delete_conversation", NULL, list(conversation_id = conversation_id))
    },

    #' @description Appends up to 100 messages to a conversation, in order: all of them or none.
    #' @param conversation_id The conversation's id.
    #' @param messages A data frame with a row for each message, or a list of named lists. Each has
    #'   `role` and `content`, and may have `metadata` and `timestamp`, as `POSIXct` or ISO 8601
    #'   text.
    #' @returns A list of messages.
    bulk_add_messages = function(conversation_id, messages) {
      private$call(
        "bulk_add_messages", list_of(read_message),
        list(conversation_id = conversation_id, messages = messages)
      )
    },

    #' @description Reads what an agent needs to take up a conversation.
    #' @param conversation_id The conversation's id.
    #' @returns The context.
    get_context = function(conversation_id) {
      private$call("get_context", read_context, list(conversation_id = conversation_id))
    },

    #' @description Lists the observations that the service has made of a conversation.
    #' @param conversation_id The conversation's id.
    #' @param limit The most records to return.
    #' @returns A list of observations, which is empty if the service makes none.
    get_observations = function(conversation_id, limit = NULL) {
      private$call(
        "get_observations", list_of(read_observation),
        list(conversation_id = conversation_id),
        list(limit = limit)
      )
    },

    #' @description Lists the reflections that the service has made on a conversation.
    #' @param conversation_id The conversation's id.
    #' @returns A list of reflections, which is empty if the service makes none.
    get_reflections = function(conversation_id) {
      private$call(
        "get_reflections", list_of(read_reflection),
        list(conversation_id = conversation_id)
      )
    }
  ),
  private = list(call = NULL)
)
