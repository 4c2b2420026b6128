#' Long-term memory
#'
#' @description
#' Entities, their relationships, preferences and facts, which all sessions share.
#' Use it as `$long_term` of a [MemoryClient]. A filter that is `NULL` lets everything through.
#' See [records] for what the methods return.
LongTermMemory <- R6Class("LongTermMemory",
  cloneable = FALSE,
  public = list(
    #' @description For [MemoryClient] to call.
    #' @param transport The function that makes a request.
    initialize = function(transport) {
      private$call <- transport
    },

    #' @description Stores an entity.
    #' @param name The entity's name.
    #' @param entity_type `"PERSON"`, `"ORGANIZATION"`, `"LOCATION"`, `"EVENT"` or `"OBJECT"`.
    #' @param description Free text about the entity.
    #' @returns The entity.
    add_entity = function(name, entity_type, description = NULL) {
      private$call(
        "add_entity", read_entity,
        list(name = name, entity_type = entity_type),
        list(description = description)
      )
    },

    #' @description Stores a preference under a category.
    #' @param category What the preference is filed under.
    #' @param preference The preference itself.
    #' @param context When it applies.
    #' @returns The preference.
    add_preference = function(category, preference, context = NULL) {
      private$call(
        "add_preference", read_preference,
        list(category = category, preference = preference),
        list(context = context)
      )
    },

    #' @description Stores a subject, predicate and object.
    #' @param subject What the fact is about.
    #' @param predicate How subject and object relate.
    #' @param obj What the subject relates to.
    #' @returns The fact.
    add_fact = function(subject, predicate, obj) {
      private$call("add_fact", read_fact, list(subject = subject, predicate = predicate, obj = obj))
    },

    #' @description Finds entities.
    #' @param query The text to look for.
    #' @param limit The most records to return.
    #' @returns A list of entities, best match first.
    search_entities = function(query, limit = 10) {
      private$call(
        "search_entities", list_of(read_entity),
        list(query = query),
        list(limit = limit)
      )
    },

    #' @description Finds preferences.
    #' @param query The text to look for.
    #' @param category What the preference is filed under.
    #' @param limit The most records to return.
    #' @returns A list of preferences, best match first.
    search_preferences = function(query, category = NULL, limit = 10) {
      private$call(
        "search_preferences", list_of(read_preference),
        list(query = query),
        list(category = category, limit = limit)
      )
    },

    #' @description Looks up an entity by its exact name.
    #' @param name The entity's name.
    #' @returns The entity, or `NULL`.
    get_entity_by_name = function(name) {
      private$call("get_entity_by_name", nullable(read_entity), list(name = name))
    },

    #' @description Lists an entity's neighbours, in either direction.
    #' @param entity_id The id of the entity to start from.
    #' @param relationship_type The type of relationship, such as `"WORKS_AT"`.
    #' @param depth The most hops to follow.
    #' @returns A list of entities, without the start.
    get_related_entities = function(entity_id, relationship_type = NULL, depth = 1) {
      private$call(
        "get_related_entities", list_of(read_entity),
        list(entity_id = entity_id),
        list(relationship_type = relationship_type, depth = depth)
      )
    },

    #' @description Links two entities with a typed edge.
    #' @param source_id The source entity's id.
    #' @param target_id The target entity's id.
    #' @param relationship_type The type of relationship, such as `"WORKS_AT"`.
    #' @param properties A named list of the caller's own data.
    #' @returns The relationship.
    add_relationship = function(source_id, target_id, relationship_type, properties = NULL) {
      private$call(
        "add_relationship", read_relationship,
        list(source_id = source_id, target_id = target_id, relationship_type = relationship_type),
        list(properties = properties)
      )
    },

    #' @description Folds the source into the target, which takes its relationships.
    #' @param source_id The source entity's id.
    #' @param target_id The target entity's id.
    #' @param canonical_name A name to give the target.
    #' @returns The target.
    merge_duplicate_entities = function(source_id, target_id, canonical_name = NULL) {
      private$call(
        "merge_duplicate_entities", read_entity,
        list(source_id = source_id, target_id = target_id),
        list(canonical_name = canonical_name)
      )
    },

    #' @description Reads one page of entities, newest first.
    #' @param type The type of entity.
    #' @param limit The most records to return.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns A list of entities, each with its `cursor`.
    list_entities = function(type = NULL, limit = NULL, cursor = NULL) {
      private$call(
        "list_entities", page_of(read_entity),
        optional = list(type = type, limit = limit, cursor = cursor)
      )
    },

    #' @description Reads every page of `list_entities()`.
    #' @param type The type of entity.
    #' @param page_size How many records each request asks for.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns One list of entities.
    all_entities = function(type = NULL, page_size = 100, cursor = NULL) {
      all_pages(page_size, cursor, function(after) {
        self$list_entities(type, page_size, after)
      })
    },

    #' @description Reads an entity with its relationships in both directions.
    #' @param entity_id The entity's id.
    #' @returns The entity's details. An unknown id is refused.
    get_entity = function(entity_id) {
      private$call("get_entity", read_entity_detail, list(entity_id = entity_id))
    },

    #' @description Changes an entity's name or description. What is not given stays.
    #' @param entity_id The entity's id.
    #' @param name Its new name.
    #' @param description Its new description.
    #' @returns The entity.
    update_entity = function(entity_id, name = NULL, description = NULL) {
      private$call(
        "update_entity", read_entity,
        list(entity_id = entity_id),
        list(name = name, description = description)
      )
    },

    #' @description Removes an entity with its relationships.
    #' @param entity_id The entity's id.
    delete_entity = function(entity_id) {
      private$call("delete_entity", NULL, list(entity_id = entity_id))
    },

    #' @description Records a user's feedback on an entity.
    #' @param entity_id The entity's id.
    #' @param user_score How far the user trusts it, from 0 to 1.
    #' @param confirmed Whether the user confirms it.
    #' @returns The entity's `id`, and whether it was `updated`.
    set_entity_feedback = function(entity_id, user_score, confirmed) {
      private$call(
        "set_entity_feedback", read_feedback,
        list(entity_id = entity_id, user_score = user_score, confirmed = confirmed)
      )
    },

    #' @description Lists the messages that mention an entity, in every conversation.
    #' @param entity_id The entity's id.
    #' @returns The history.
    get_entity_history = function(entity_id) {
      private$call("get_entity_history", read_history, list(entity_id = entity_id))
    },

    #' @description Moves the source's relationships to the target, and leaves `SAME_AS` between
    #'   them.
    #' @param source_id The source entity's id.
    #' @param target_id The target entity's id.
    #' @returns The `source_id`, the `target_id` and a `status`.
    merge_entities = function(source_id, target_id) {
      private$call("merge_entities", read_merge, list(source_id = source_id, target_id = target_id))
    },

    #' @description Reads the entities and their relationships as nodes and edges.
    #' @returns The graph.
    get_entity_graph = function() {
      private$call("get_entity_graph", read_graph)
    },

    #' @description Reads one page of preferences, newest first.
    #' @param category What the preference is filed under.
    #' @param limit The most records to return.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns A list of preferences, each with its `cursor`.
    list_preferences = function(category = NULL, limit = NULL, cursor = NULL) {
      private$call(
        "list_preferences", page_of(read_preference),
        optional = list(category = category, limit = limit, cursor = cursor)
      )
    },

    #' @description Reads every page of `list_preferences()`.
    #' @param category What the preference is filed under.
    #' @param page_size How many records each request asks for.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns One list of preferences.
    all_preferences = function(category = NULL, page_size = 100, cursor = NULL) {
      all_pages(page_size, cursor, function(after) {
        self$list_preferences(category, page_size, after)
      })
    },

    #' @description Removes one preference.
    #' @param preference_id The preference's id.
    #' @returns Whether it existed.
    delete_preference = function(preference_id) {
      private$call("delete_preference", read_deletion, list(preference_id = preference_id))$deleted
    },

    #' @description Reads one page of facts, newest first.
    #' @param subject What the fact is about.
    #' @param predicate How subject and object relate.
    #' @param limit The most records to return.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns A list of facts, each with its `cursor`.
    list_facts = function(subject = NULL, predicate = NULL, limit = NULL, cursor = NULL) {
      private$call(
        "list_facts", page_of(read_fact),
        optional = list(subject = subject, predicate = predicate, limit = limit, cursor = cursor)
      )
    },

    #' @description Reads every page of `list_facts()`.
    #' @param subject What the fact is about.
    #' @param predicate How subject and object relate.
    #' @param page_size How many records each request asks for.
    #' @param cursor The `cursor` of the record to continue after.
    #' @returns One list of facts.
    all_facts = function(subject = NULL, predicate = NULL, page_size = 100, cursor = NULL) {
      all_pages(page_size, cursor, function(after) {
        self$list_facts(subject, predicate, page_size, after)
      })
    },

    #' @description Removes one fact.
    #' @param fact_id The fact's id.
    #' @returns Whether it existed.
    delete_fact = function(fact_id) {
      private$call("delete_fact", read_deletion, list(fact_id = fact_id))$deleted
    }
  ),
  private = list(call = NULL)
)
