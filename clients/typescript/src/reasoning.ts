import type { JsonObject, JsonValue } from "./json.js";
import type {
  AgentStep,
  AgentStepExplanation,
  ConversationTrace,
  EntityProvenance,
  ReasoningStep,
  ReasoningTrace,
  ToolCall,
  ToolCallStatus,
  ToolStats,
} from "./models.js";
import * as replies from "./replies.js";
import type { CallOptions, Transport } from "./transport.js";

export interface AddStepOptions extends CallOptions {
  thought?: string | undefined;
  action?: string | undefined;
  observation?: string | undefined;
}

export interface RecordToolCallOptions extends CallOptions {
  result?: JsonValue | undefined;
  /** Default: `"success"`. */
  status?: ToolCallStatus | undefined;
  /** In whole milliseconds. */
  durationMs?: number | bigint | undefined;
  error?: string | undefined;
}

export interface CompleteTraceOptions extends CallOptions {
  outcome?: string | undefined;
  success?: boolean | undefined;
}

export interface ListTracesOptions extends CallOptions {
  /** Default: every session. */
  sessionId?: string | undefined;
  /** Default: 100. */
  limit?: number | undefined;
}

export interface GetToolStatsOptions extends CallOptions {
  /** Default: every tool. */
  toolName?: string | undefined;
}

export interface GetSimilarTracesOptions extends CallOptions {
  /** Default: 5. */
  limit?: number | undefined;
  /** Default: `true`. */
  successOnly?: boolean | undefined;
}

export interface RecordStepOptions extends CallOptions {
  /** What came of the action. */
  result?: string | undefined;
}

const traces = replies.list(replies.trace);

/** Traces of an agent's work: their steps and tool calls. */
export class ReasoningMemory {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Opens a trace for a task. */
  startTrace(sessionId: string, task: string, options: CallOptions = {}): Promise<ReasoningTrace> {
    const parameters = { session_id: sessionId, task };
    return this.#transport.call("start_trace", parameters, replies.trace, options);
  }

  /** Appends a step to a trace. */
  addStep(traceId: string, options: AddStepOptions = {}): Promise<ReasoningStep> {
    const { thought, action, observation } = options;
    const parameters = { trace_id: traceId, thought, action, observation };
    return this.#transport.call("add_step", parameters, replies.step, options);
  }

  /** Records a use of a tool within a step. */
  recordToolCall(
    stepId: string,
    toolName: string,
    args: JsonObject,
    options: RecordToolCallOptions = {},
  ): Promise<ToolCall> {
    const { result, status, durationMs, error } = options;
    const parameters = {
      step_id: stepId,
      tool_name: toolName,
      arguments: args,
      result,
      status,
      duration_ms: durationMs,
      error,
    };
    return this.#transport.call("record_tool_call", parameters, replies.toolCall, options);
  }

  /** Closes a trace with its outcome. */
  completeTrace(traceId: string, options: CompleteTraceOptions = {}): Promise<ReasoningTrace> {
    const parameters = { trace_id: traceId, outcome: options.outcome, success: options.success };
    return this.#transport.call("complete_trace", parameters, replies.trace, options);
  }

  /** Reads a trace with its steps and their tool calls. */
  getTraceWithSteps(traceId: string, options: CallOptions = {}): Promise<ReasoningTrace | null> {
    const reader = replies.nullable(replies.trace);
    return this.#transport.call("get_trace_with_steps", { trace_id: traceId }, reader, options);
  }

  /** Lists traces. A store may leave out their steps. */
  listTraces(options: ListTracesOptions = {}): Promise<ReasoningTrace[]> {
    const parameters = { session_id: options.sessionId, limit: options.limit };
    return this.#transport.call("list_traces", parameters, traces, options);
  }

  /** Totals the recorded calls of each tool. */
  getToolStats(options: GetToolStatsOptions = {}): Promise<ToolStats[]> {
    const reader = replies.list(replies.toolStats);
    return this.#transport.call("get_tool_stats", { tool_name: options.toolName }, reader, options);
  }

  /** Finds traces of similar tasks, best match first. */
  getSimilarTraces(task: string, options: GetSimilarTracesOptions = {}): Promise<ReasoningTrace[]> {
    const parameters = { task, limit: options.limit, success_only: options.successOnly };
    return this.#transport.call("get_similar_traces", parameters, traces, options);
  }

  /** Removes a trace with its steps and their tool calls, and says whether it existed. */
  deleteTrace(traceId: string, options: CallOptions = {}): Promise<boolean> {
    return this.#transport.call("delete_trace", { trace_id: traceId }, replies.deleted, options);
  }

  /** Records a step of reasoning under a conversation. `recordToolCall` takes its id. */
  recordStep(
    conversationId: string,
    reasoning: string,
    actionTaken: string,
    options: RecordStepOptions = {},
  ): Promise<AgentStep> {
    const parameters = {
      conversation_id: conversationId,
      reasoning,
      action_taken: actionTaken,
      result: options.result,
    };
    return this.#transport.call("record_step", parameters, replies.agentStep, options);
  }

  /** Lists the steps of a conversation. */
  listSteps(conversationId: string, options: CallOptions = {}): Promise<AgentStep[]> {
    const parameters = { conversation_id: conversationId };
    return this.#transport.call("list_steps", parameters, replies.list(replies.agentStep), options);
  }

  /** Reads a step with its tool calls and the entities that it influenced. */
  explainStep(stepId: string, options: CallOptions = {}): Promise<AgentStepExplanation> {
    const reader = replies.agentStepExplanation;
    return this.#transport.call("explain_step", { step_id: stepId }, reader, options);
  }

  /** Reads the steps of a conversation and their tool calls, oldest first. */
  getTraceByConversation(
    conversationId: string,
    options: CallOptions = {},
  ): Promise<ConversationTrace> {
    const parameters = { conversation_id: conversationId };
    const reader = replies.conversationTrace;
    return this.#transport.call("get_trace_by_conversation", parameters, reader, options);
  }

  /** Lists the steps that influenced an entity. */
  getEntityProvenance(entityId: string, options: CallOptions = {}): Promise<EntityProvenance> {
    const reader = replies.entityProvenance;
    return this.#transport.call("get_entity_provenance", { entity_id: entityId }, reader, options);
  }
}
