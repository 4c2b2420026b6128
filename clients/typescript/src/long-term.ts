import type { JsonObject } from "./json.js";
import type {
  Entity,
  EntityDetail,
  EntityFeedbackResult,
  EntityGraph,
  EntityHistory,
  EntityMergeResult,
  EntityType,
  Fact,
  Listed,
  Preference,
  Relationship,
} from "./models.js";
import { type PageOptions, type WalkOptions, walk } from "./pages.js";
import * as replies from "./replies.js";
import type { CallOptions, Transport } from "./transport.js";

export interface AddEntityOptions extends CallOptions {
  description?: string | undefined;
}

export interface AddPreferenceOptions extends CallOptions {
  /** When the preference applies. */
  context?: string | undefined;
}

export interface SearchEntitiesOptions extends CallOptions {
  /** Default: 10. */
  limit?: number | undefined;
}

export interface SearchPreferencesOptions extends CallOptions {
  /** Default: every category. */
  category?: string | undefined;
  /** Default: 10. */
  limit?: number | undefined;
}

export interface GetRelatedEntitiesOptions extends CallOptions {
  /** Default: every type. */
  relationshipType?: string | undefined;
  /** The most hops to follow. Default: 1. */
  depth?: number | undefined;
}

export interface AddRelationshipOptions extends CallOptions {
  properties?: JsonObject | undefined;
}

export interface MergeDuplicateEntitiesOptions extends CallOptions {
  canonicalName?: string | undefined;
}

export interface ListEntitiesOptions extends PageOptions {
  /** Default: every type. */
  type?: EntityType | undefined;
}

export interface UpdateEntityOptions extends CallOptions {
  name?: string | undefined;
  description?: string | undefined;
}

export interface ListPreferencesOptions extends PageOptions {
  /** Default: every category. */
  category?: string | undefined;
}

export interface ListFactsOptions extends PageOptions {
  /** Default: every subject. */
  subject?: string | undefined;
  /** Default: every predicate. */
  predicate?: string | undefined;
}

const entities = replies.list(replies.entity);
const preferences = replies.list(replies.preference);

/** Entities, their relationships, preferences and facts, which all sessions share. */
export class LongTermMemory {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Stores an entity. */
  addEntity(name: string, entityType: EntityType, options: AddEntityOptions = {}): Promise<Entity> {
    const parameters = { name, entity_type: entityType, description: options.description };
    return this.#transport.call("add_entity", parameters, replies.entity, options);
  }

  /** Stores a preference under a category. */
  addPreference(
    category: string,
    preference: string,
    options: AddPreferenceOptions = {},
  ): Promise<Preference> {
    const parameters = { category, preference, context: options.context };
    return this.#transport.call("add_preference", parameters, replies.preference, options);
  }

  /** Stores a subject, predicate and object. */
  addFact(
    subject: string,
    predicate: string,
    object: string,
    options: CallOptions = {},
  ): Promise<Fact> {
    const parameters = { subject, predicate, obj: object };
    return this.#transport.call("add_fact", parameters, replies.fact, options);
  }

  /** Finds entities, best match first. */
  searchEntities(query: string, options: SearchEntitiesOptions = {}): Promise<Entity[]> {
    const parameters = { query, limit: options.limit };
    return this.#transport.call("search_entities", parameters, entities, options);
  }

  /** Finds preferences, best match first. */
  searchPreferences(query: string, options: SearchPreferencesOptions = {}): Promise<Preference[]> {
    const parameters = { query, category: options.category, limit: options.limit };
    return this.#transport.call("search_preferences", parameters, preferences, options);
  }

  /** Looks up an entity by its exact name. */
  getEntityByName(name: string, options: CallOptions = {}): Promise<Entity | null> {
    const reader = replies.nullable(replies.entity);
    return this.#transport.call("get_entity_by_name", { name }, reader, options);
  }

  /** Lists the entities within `depth` hops, in either direction, without the start. */
  getRelatedEntities(entityId: string, options: GetRelatedEntitiesOptions = {}): Promise<Entity[]> {
    const { relationshipType, depth } = options;
    const parameters = { entity_id: entityId, relationship_type: relationshipType, depth };
    return this.#transport.call("get_related_entities", parameters, entities, options);
  }

  /** Links two entities with a typed edge. */
  addRelationship(
    sourceId: string,
    targetId: string,
    relationshipType: string,
    options: AddRelationshipOptions = {},
  ): Promise<Relationship> {
    const parameters = {
      source_id: sourceId,
      target_id: targetId,
      relationship_type: relationshipType,
      properties: options.properties,
    };
    return this.#transport.call("add_relationship", parameters, replies.relationship, options);
  }

  /** Folds the source into the target, which takes its relationships. Returns the target. */
  mergeDuplicateEntities(
    sourceId: string,
    targetId: string,
    options: MergeDuplicateEntitiesOptions = {},
  ): Promise<Entity> {
    const parameters = {
      source_id: sourceId,
      target_id: targetId,
      canonical_name: options.canonicalName,
    };
    return this.#transport.call("merge_duplicate_entities", parameters, replies.entity, options);
  }

  /** Reads one page of entities, newest first. */
  listEntities(options: ListEntitiesOptions = {}): Promise<Listed<Entity>[]> {
    const parameters = { type: options.type, limit: options.limit, cursor: options.cursor };
    return this.#transport.call("list_entities", parameters, replies.page(replies.entity), options);
  }

  /** Yields all of `listEntities`, and reads each page when it is needed. */
  walkEntities(
    options: WalkOptions<ListEntitiesOptions> = {},
  ): AsyncGenerator<Listed<Entity>, void> {
    return walk(options, (page) => this.listEntities({ ...options, ...page }));
  }

  /** Reads an entity with its relationships in both directions. An unknown id is refused. */
  getEntity(entityId: string, options: CallOptions = {}): Promise<EntityDetail> {
    const parameters = { entity_id: entityId };
    return this.#transport.call("get_entity", parameters, replies.entityDetail, options);
  }

  /** Changes an entity's name or description. What is not given stays. */
  updateEntity(entityId: string, options: UpdateEntityOptions = {}): Promise<Entity> {
    const { name, description } = options;
    const parameters = { entity_id: entityId, name, description };
    return this.#transport.call("update_entity", parameters, replies.entity, options);
  }

  /** Removes an entity with its relationships. */
  deleteEntity(entityId: string, options: CallOptions = {}): Promise<void> {
    return this.#transport.call("delete_entity", { entity_id: entityId }, replies.nothing, options);
  }

  /** Records how far a user trusts an entity, from 0 to 1, and whether they confirm it. */
  setEntityFeedback(
    entityId: string,
    userScore: number,
    confirmed: boolean,
    options: CallOptions = {},
  ): Promise<EntityFeedbackResult> {
    const parameters = { entity_id: entityId, user_score: userScore, confirmed };
    const reader = replies.entityFeedbackResult;
    return this.#transport.call("set_entity_feedback", parameters, reader, options);
  }

  /** Lists the messages that mention an entity, in every conversation. */
  getEntityHistory(entityId: string, options: CallOptions = {}): Promise<EntityHistory> {
    const parameters = { entity_id: entityId };
    return this.#transport.call("get_entity_history", parameters, replies.entityHistory, options);
  }

  /** Moves the source's relationships to the target, and leaves `SAME_AS` between them. */
  mergeEntities(
    sourceId: string,
    targetId: string,
    options: CallOptions = {},
  ): Promise<EntityMergeResult> {
    const parameters = { source_id: sourceId, target_id: targetId };
    return this.#transport.call("merge_entities", parameters, replies.entityMergeResult, options);
  }

  /** Reads the entities and their relationships as nodes and edges. */
  getEntityGraph(options: CallOptions = {}): Promise<EntityGraph> {
    return this.#transport.call("get_entity_graph", {}, replies.entityGraph, options);
  }

  /** Reads one page of preferences, newest first. */
  listPreferences(options: ListPreferencesOptions = {}): Promise<Listed<Preference>[]> {
    const { category, limit, cursor } = options;
    const reader = replies.page(replies.preference);
    return this.#transport.call("list_preferences", { category, limit, cursor }, reader, options);
  }

  /** Yields all of `listPreferences`, and reads each page when it is needed. */
  walkPreferences(
    options: WalkOptions<ListPreferencesOptions> = {},
  ): AsyncGenerator<Listed<Preference>, void> {
    return walk(options, (page) => this.listPreferences({ ...options, ...page }));
  }

  /** Removes one preference, and says whether it existed. */
  deletePreference(preferenceId: string, options: CallOptions = {}): Promise<boolean> {
    const parameters = { preference_id: preferenceId };
    return this.#transport.call("delete_preference", parameters, replies.deleted, options);
  }

  /** Reads one page of facts, newest first. */
  listFacts(options: ListFactsOptions = {}): Promise<Listed<Fact>[]> {
    const { subject, predicate, limit, cursor } = options;
    const parameters = { subject, predicate, limit, cursor };
    return this.#transport.call("list_facts", parameters, replies.page(replies.fact), options);
  }

  /** Yields all of `listFacts`, and reads each page when it is needed. */
  walkFacts(options: WalkOptions<ListFactsOptions> = {}): AsyncGenerator<Listed<Fact>, void> {
    return walk(options, (page) => this.listFacts({ ...options, ...page }));
  }

  /** Removes one fact, and says whether it existed. */
  deleteFact(factId: string, options: CallOptions = {}): Promise<boolean> {
    return this.#transport.call("delete_fact", { fact_id: factId }, replies.deleted, options);
  }
}
