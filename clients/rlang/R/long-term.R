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
    }
  ),
  private = list(call = NULL)
)
