import { InvalidValueError } from "./errors.js";
import type { JsonObject } from "./json.js";
import type {
  Conversation,
  ConversationContext,
  ConversationDetail,
  Listed,
  Message,
  NewMessage,
  Observation,
  Reflection,
  Role,
  SessionInfo,
} from "./models.js";
import { type PageOptions, type WalkOptions, walk } from "./pages.js";
import * as replies from "./replies.js";
import type { CallOptions, Transport } from "./transport.js";

export interface AddMessageOptions extends CallOptions {
  metadata?: JsonObject | undefined;
}

export interface GetConversationOptions extends CallOptions {
  /** The most messages to return. Default: all. */
  limit?: number | undefined;
}

export interface SearchMessagesOptions extends CallOptions {
  /** Default: every session. */
  sessionId?: string | undefined;
  /** Default: 10. */
  limit?: number | undefined;
  /** The lowest score to accept, from 0 to 1. Default: 0.7. */
  threshold?: number | undefined;
}

export interface ListSessionsOptions extends CallOptions {
  /** Default: 100. */
  limit?: number | undefined;
}

export interface ListMessagesOptions extends PageOptions {
  /** Default: `false`. */
  newestFirst?: boolean | undefined;
}

export interface CreateConversationOptions extends CallOptions {
  metadata?: JsonObject | undefined;
}

export interface ListConversationsOptions extends PageOptions {
  /** Default: every user. */
  userId?: string | undefined;
}

export interface GetObservationsOptions extends CallOptions {
  /** Default: the store's. */
  limit?: number | undefined;
}

const messageList = replies.list(replies.message);

function bulkItem({ role, content, metadata, timestamp }: NewMessage, at: number): object {
  if (!(timestamp instanceof Date)) return { role, content, metadata, timestamp };
  if (Number.isNaN(timestamp.getTime())) {
    throw new InvalidValueError(`messages[${at}].timestamp`, "is an invalid Date");
  }
  return { role, content, metadata, timestamp: timestamp.toISOString() };
}

/** Conversations and their messages. */
export class ShortTermMemory {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Appends a message to a session's conversation, which the first message opens. */
  addMessage(
    sessionId: string,
    role: Role,
    content: string,
    options: AddMessageOptions = {},
  ): Promise<Message> {
    const parameters = { session_id: sessionId, role, content, metadata: options.metadata };
    return this.#transport.call("add_message", parameters, replies.message, options);
  }

  /** Reads a session's messages in insertion order. An unknown session has none. */
  getConversation(sessionId: string, options: GetConversationOptions = {}): Promise<Conversation> {
    const parameters = { session_id: sessionId, limit: options.limit };
    return this.#transport.call("get_conversation", parameters, replies.conversation, options);
  }

  /** Finds messages, best match first. */
  searchMessages(query: string, options: SearchMessagesOptions = {}): Promise<Message[]> {
    const { sessionId, limit, threshold } = options;
    const parameters = { query, session_id: sessionId, limit, threshold };
    return this.#transport.call("search_messages", parameters, messageList, options);
  }

  /** Lists sessions with their message counts. */
  listSessions(options: ListSessionsOptions = {}): Promise<SessionInfo[]> {
    const reader = replies.list(replies.sessionInfo);
    return this.#transport.call("list_sessions", { limit: options.limit }, reader, options);
  }

  /** Removes one message, and says whether it existed. */
  deleteMessage(messageId: string, options: CallOptions = {}): Promise<boolean> {
    const parameters = { message_id: messageId };
    return this.#transport.call("delete_message", parameters, replies.deleted, options);
  }

  /** Removes every message of a session. An unknown session is no error. */
  clearSession(sessionId: string, options: CallOptions = {}): Promise<void> {
    const parameters = { session_id: sessionId };
    return this.#transport.call("clear_session", parameters, replies.nothing, options);
  }

  /** Reads one page of a session's messages, in insertion order or its reverse. */
  listMessages(sessionId: string, options: ListMessagesOptions = {}): Promise<Listed<Message>[]> {
    const { limit, cursor, newestFirst } = options;
    const parameters = { session_id: sessionId, limit, cursor, newest_first: newestFirst };
    return this.#transport.call(
      "list_messages",
      parameters,
      replies.page(replies.message),
      options,
    );
  }

  /** Yields all of `listMessages`, and reads each page when it is needed. */
  walkMessages(
    sessionId: string,
    options: WalkOptions<ListMessagesOptions> = {},
  ): AsyncGenerator<Listed<Message>, void> {
    return walk(options, (page) => this.listMessages(sessionId, { ...options, ...page }));
  }

  /** Opens an empty conversation for a user. Its id is also its session id. */
  createConversation(
    userId: string,
    options: CreateConversationOptions = {},
  ): Promise<ConversationDetail> {
    const parameters = { user_id: userId, metadata: options.metadata };
    const reader = replies.conversationDetail;
    return this.#transport.call("create_conversation", parameters, reader, options);
  }

  /** Reads one page of conversations, newest first. */
  listConversations(options: ListConversationsOptions = {}): Promise<Listed<ConversationDetail>[]> {
    const parameters = { user_id: options.userId, limit: options.limit, cursor: options.cursor };
    const reader = replies.page(replies.conversationDetail);
    return this.#transport.call("list_conversations", parameters, reader, options);
  }

  /** Yields all of `listConversations`, and reads each page when it is needed. */
  walkConversations(
    options: WalkOptions<ListConversationsOptions> = {},
  ): AsyncGenerator<Listed<ConversationDetail>, void> {
    return walk(options, (page) => this.listConversations({ ...options, ...page }));
  }

  /** Reads a conversation without its messages. An unknown id is refused. */
  getConversationMetadata(
    conversationId: string,
    options: CallOptions = {},
  ): Promise<ConversationDetail> {
    const parameters = { conversation_id: conversationId };
    const reader = replies.conversationDetail;
    return this.#transport.call("get_conversation_metadata", parameters, reader, options);
  }

  /** Removes a conversation with its messages. An unknown id is no error. */
  deleteConversation(conversationId: string, options: CallOptions = {}): Promise<void> {
    const parameters = { conversation_id: conversationId };
    return this.#transport.call("delete_conversation", parameters, replies.nothing, options);
  }

  /** Appends up to 100 messages to a conversation, in order: all of them or none. */
  async bulkAddMessages(
    conversationId: string,
    messages: readonly NewMessage[],
    options: CallOptions = {},
  ): Promise<Message[]> {
    const parameters = { conversation_id: conversationId, messages: messages.map(bulkItem) };
    return this.#transport.call("bulk_add_messages", parameters, messageList, options);
  }

  /** Reads a conversation's reflections, observations and recent messages. */
  getContext(conversationId: string, options: CallOptions = {}): Promise<ConversationContext> {
    const parameters = { conversation_id: conversationId };
    return this.#transport.call("get_context", parameters, replies.conversationContext, options);
  }

  /** Lists the observations that the service has made of a conversation, if it makes any. */
  getObservations(
    conversationId: string,
    options: GetObservationsOptions = {},
  ): Promise<Observation[]> {
    const parameters = { conversation_id: conversationId, limit: options.limit };
    const reader = replies.list(replies.observation);
    return this.#transport.call("get_observations", parameters, reader, options);
  }

  /** Lists the reflections that the service has made on a conversation, if it makes any. */
  getReflections(conversationId: string, options: CallOptions = {}): Promise<Reflection[]> {
    const parameters = { conversation_id: conversationId };
    const reader = replies.list(replies.reflection);
    return this.#transport.call("get_reflections", parameters, reader, options);
  }
}
