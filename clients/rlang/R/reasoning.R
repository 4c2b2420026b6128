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
    }
  ),
  private = list(call = NULL)
)
