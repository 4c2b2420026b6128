#' Reasoning memory
#'
#' @description
#' Traces of an agent's work: their steps and tool calls.
#' Use it as `$reasoning` of a [MemoryClient]. A filter that is `NULL` lets everything through.
#' See [records] for what the methods return.
ReasoningMemory <- R6Class("ReasoningMemory",
  cloneable = FALSE,
  public = list(
    #' @description For [MemoryClient] to call.
    #' @param transport The function that makes a request.
    initialize = function(transport) {
      private$call <- transport
    },

    #' @description Opens a trace for a task.
    #' @param session_id The session: any text that the caller chooses.
    #' @param task What the agent sets out to do.
    #' @returns The trace.
    start_trace = function(session_id, task) {
      private$call("start_trace", read_trace, list(session_id = session_id, task = task))
    },

    #' @description Appends a step to a trace.
    #' @param trace_id The trace's id.
    #' @param thought What the agent thought.
    #' @param action What the agent did.
    #' @param observation What the agent saw.
    #' @returns The step.
    add_step = function(trace_id, thought = NULL, action = NULL, observation = NULL) {
      private$call(
        "add_step", read_step,
        list(trace_id = trace_id),
        list(thought = thought, action = action, observation = observation)
      )
    },

    #' @description Records a use of a tool within a step.
    #' @param step_id The step's id.
    #' @param tool_name The tool's name.
    #' @param arguments A named list of what the tool was given.
    #' @param result What the tool returned.
    #' @param status `"pending"`, `"success"`, `"failure"`, `"error"`, `"timeout"` or
    #'   `"cancelled"`.
    #' @param duration_ms How long the call took, in whole milliseconds.
    #' @param error What went wrong.
    #' @returns The tool call.
    record_tool_call = function(step_id,
                                tool_name,
                                arguments,
                                result = NULL,
                                status = "success",
                                duration_ms = NULL,
                                error = NULL) {
      private$call(
        "record_tool_call", read_tool_call,
        list(step_id = step_id, tool_name = tool_name, arguments = arguments),
        list(result = result, status = status, duration_ms = duration_ms, error = error)
      )
    },

    #' @description Closes a trace with its outcome.
    #' @param trace_id The trace's id.
    #' @param outcome How the trace ended.
    #' @param success Whether it succeeded.
    #' @returns The trace.
    complete_trace = function(trace_id, outcome = NULL, success = NULL) {
      private$call(
        "complete_trace", read_trace,
        list(trace_id = trace_id),
        list(outcome = outcome, success = success)
      )
    },

    #' @description Reads a trace with its steps and their tool calls.
    #' @param trace_id The trace's id.
    #' @returns The trace, or `NULL`.
    get_trace_with_steps = function(trace_id) {
      private$call("get_trace_with_steps", nullable(read_trace), list(trace_id = trace_id))
    },

    #' @description Lists traces. A store may leave out their steps.
    #' @param session_id The session: any text that the caller chooses.
    #' @param limit The most records to return.
    #' @returns A list of traces.
    list_traces = function(session_id = NULL, limit = 100) {
      private$call(
        "list_traces", list_of(read_trace),
        optional = list(session_id = session_id, limit = limit)
      )
    },

    #' @description Totals the recorded calls of each tool.
    #' @param tool_name The tool's name.
    #' @returns A list of tool statistics.
    get_tool_stats = function(tool_name = NULL) {
      private$call(
        "get_tool_stats", list_of(read_tool_stats),
        optional = list(tool_name = tool_name)
      )
    },

    #' @description Finds traces of similar tasks.
    #' @param task What the agent sets out to do.
    #' @param limit The most records to return.
    #' @param success_only Whether to leave out traces that did not succeed.
    #' @returns A list of traces, best match first.
    get_similar_traces = function(task, limit = 5, success_only = TRUE) {
      private$call(
        "get_similar_traces", list_of(read_trace),
        list(task = task),
        list(limit = limit, success_only = success_only)
      )
    },

    #' @description Removes a trace with its steps and their tool calls.
    #' @param trace_id The trace's id.
    #' @returns Whether it existed.
    delete_trace = function(trace_id) {
      private$call("delete_trace", read_deletion, list(trace_id = trace_id))$deleted
    },

    #' @description Records a step of reasoning under a conversation.
    #' @param conversation_id The conversation's id.
    #' @param reasoning What the agent thought.
    #' @param action_taken What the agent did.
    #' @param result What came of it.
    #' @returns The agent step, whose id `record_tool_call()` takes.
    record_step = function(conversation_id, reasoning, action_taken, result = NULL) {
      private$call(
        "record_step", read_agent_step,
        list(conversation_id = conversation_id, reasoning = reasoning, action_taken = action_taken),
        list(result = result)
      )
    },

    #' @description Lists the steps of a conversation.
    #' @param conversation_id The conversation's id.
    #' @returns A list of agent steps.
    list_steps = function(conversation_id) {
      private$call("list_steps", list_of(read_agent_step), list(conversation_id = conversation_id))
    },

    #' @description Reads a step with its tool calls and the entities that it influenced.
    #' @param step_id The step's id.
    #' @returns The explanation.
    explain_step = function(step_id) {
      private$call("explain_step", read_explanation, list(step_id = step_id))
    },

    #' @description Reads the steps of a conversation and their tool calls, oldest first.
    #' @param conversation_id The conversation's id.
    #' @returns The conversation's trace.
    get_trace_by_conversation = function(conversation_id) {
      private$call(
        "get_trace_by_conversation", read_conversation_trace,
        list(conversation_id = conversation_id)
      )
    },

    #' @description Lists the steps that influenced an entity.
    #' @param entity_id The entity's id.
    #' @returns The provenance.
    get_entity_provenance = function(entity_id) {
      private$call("get_entity_provenance", read_provenance, list(entity_id = entity_id))
    }
  ),
  private = list(call = NULL)
)
