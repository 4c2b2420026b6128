package memory

import (
	"context"

	"example.com/graphtck/memory/internal/wire"
)

// LongTerm holds entities, their relationships, preferences and facts, which all sessions share.
type LongTerm struct{ transport *transport }

// AddEntityOptions are the optional arguments of [LongTerm.AddEntity].
type AddEntityOptions struct {
	Description *string `json:"description"`
}

// AddEntity stores an entity.
func (m *LongTerm) AddEntity(ctx context.Context, name string, entityType EntityType, opts *AddEntityOptions) (*Entity, error) {
	params := wire.Params{"name": name, "entity_type": entityType}.With(opts)
	return record(call[Entity](ctx, m.transport, "add_entity", params))
}

// AddPreferenceOptions are the optional arguments of [LongTerm.AddPreference].
type AddPreferenceOptions struct {
	Context *string `json:"context"` // when the preference applies
}

// AddPreference stores a preference under a category.
func (m *LongTerm) AddPreference(ctx context.Context, category, preference string, opts *AddPreferenceOptions) (*Preference, error) {
	params := wire.Params{"category": category, "preference": preference}.With(opts)
	return record(call[Preference](ctx, m.transport, "add_preference", params))
}

// AddFact stores a subject, predicate and object.
func (m *LongTerm) AddFact(ctx context.Context, subject, predicate, object string) (*Fact, error) {
	params := wire.Params{"subject": subject, "predicate": predicate, "obj": object}
	return record(call[Fact](ctx, m.transport, "add_fact", params))
}

// SearchEntitiesOptions are the optional arguments of [LongTerm.SearchEntities].
type SearchEntitiesOptions struct {
	Limit *int `json:"limit"` // default: 10
}

// SearchEntities finds entities, best match first.
func (m *LongTerm) SearchEntities(ctx context.Context, query string, opts *SearchEntitiesOptions) ([]Entity, error) {
	return call[[]Entity](ctx, m.transport, "search_entities", wire.Params{"query": query}.With(opts))
}

// SearchPreferencesOptions are the optional arguments of [LongTerm.SearchPreferences].
type SearchPreferencesOptions struct {
	Category *string `json:"category"` // default: every category
	Limit    *int    `json:"limit"`    // default: 10
}

// SearchPreferences finds preferences, best match first.
func (m *LongTerm) SearchPreferences(ctx context.Context, query string, opts *SearchPreferencesOptions) ([]Preference, error) {
	return call[[]Preference](ctx, m.transport, "search_preferences", wire.Params{"query": query}.With(opts))
}

// GetEntityByName looks up an entity by its exact name. An unknown name gives nil and no error.
func (m *LongTerm) GetEntityByName(ctx context.Context, name string) (*Entity, error) {
	return call[*Entity](ctx, m.transport, "get_entity_by_name", wire.Params{"name": name})
}

// GetRelatedEntitiesOptions are the optional arguments of [LongTerm.GetRelatedEntities].
type GetRelatedEntitiesOptions struct {
	RelationshipType *string `json:"relationship_type"` // default: every type
	Depth            *int    `json:"depth"`             // the most hops to follow; default: 1
}

// GetRelatedEntities lists an entity's neighbours, in either direction, without the entity itself.
func (m *LongTerm) GetRelatedEntities(ctx context.Context, entityID string, opts *GetRelatedEntitiesOptions) ([]Entity, error) {
	return call[[]Entity](ctx, m.transport, "get_related_entities", wire.Params{"entity_id": entityID}.With(opts))
}

// AddRelationshipOptions are the optional arguments of [LongTerm.AddRelationship].
type AddRelationshipOptions struct {
	Properties map[string]any `json:"properties"`
}

// AddRelationship links two entities with a typed edge.
func (m *LongTerm) AddRelationship(ctx context.Context, sourceID, targetID, relationshipType string, opts *AddRelationshipOptions) (*Relationship, error) {
	params := wire.Params{"source_id": sourceID, "target_id": targetID, "relationship_type": relationshipType}
	return record(call[Relationship](ctx, m.transport, "add_relationship", params.With(opts)))
}

// MergeDuplicateEntitiesOptions are the optional arguments of [LongTerm.MergeDuplicateEntities].
type MergeDuplicateEntitiesOptions struct {
	CanonicalName *string `json:"canonical_name"`
}

// MergeDuplicateEntities folds the source into the target, which takes its relationships.
// It returns the target.
func (m *LongTerm) MergeDuplicateEntities(ctx context.Context, sourceID, targetID string, opts *MergeDuplicateEntitiesOptions) (*Entity, error) {
	params := wire.Params{"source_id": sourceID, "target_id": targetID}.With(opts)
	return record(call[Entity](ctx, m.transport, "merge_duplicate_entities", params))
}

// ListEntitiesOptions are the optional arguments of [LongTerm.ListEntities].
type ListEntitiesOptions struct {
	Type   *EntityType `json:"type"`   // default: every type
	Limit  *int        `json:"limit"`  // the most records in a page
	Cursor *string     `json:"cursor"` // of the record to continue after
}

// ListEntities reads one page of entities, newest first.
func (m *LongTerm) ListEntities(ctx context.Context, opts *ListEntitiesOptions) ([]ListedEntity, error) {
	return call[[]ListedEntity](ctx, m.transport, "list_entities", wire.Params{}.With(opts))
}

// WalkEntities yields all of [LongTerm.ListEntities], and reads each page when it is needed.
func (m *LongTerm) WalkEntities(ctx context.Context, opts *ListEntitiesOptions) func(yield func(ListedEntity, error) bool) {
	first := orZero(opts)
	return walk(first.Limit, first.Cursor, func(limit *int, cursor *string) ([]ListedEntity, error) {
		page := first
		page.Limit, page.Cursor = limit, cursor
		return m.ListEntities(ctx, &page)
	})
}

// GetEntity reads an entity with its relationships in both directions. An unknown id is refused.
func (m *LongTerm) GetEntity(ctx context.Context, entityID string) (*EntityDetail, error) {
	return record(call[EntityDetail](ctx, m.transport, "get_entity", wire.Params{"entity_id": entityID}))
}

// UpdateEntityOptions are the optional arguments of [LongTerm.UpdateEntity].
type UpdateEntityOptions struct {
	Name        *string `json:"name"`
	Description *string `json:"description"`
}

// UpdateEntity changes an entity's name or description. What is not given stays.
func (m *LongTerm) UpdateEntity(ctx context.Context, entityID string, opts *UpdateEntityOptions) (*Entity, error) {
	return record(call[Entity](ctx, m.transport, "update_entity", wire.Params{"entity_id": entityID}.With(opts)))
}

// DeleteEntity removes an entity with its relationships.
func (m *LongTerm) DeleteEntity(ctx context.Context, entityID string) error {
	return m.transport.do(ctx, "delete_entity", wire.Params{"entity_id": entityID})
}

// SetEntityFeedback records how far a user trusts an entity, from 0 to 1, and whether they confirm it.
func (m *LongTerm) SetEntityFeedback(ctx context.Context, entityID string, userScore float64, confirmed bool) (*EntityFeedbackResult, error) {
	params := wire.Params{"entity_id": entityID, "user_score": userScore, "confirmed": confirmed}
	return record(call[EntityFeedbackResult](ctx, m.transport, "set_entity_feedback", params))
}

// GetEntityHistory lists the messages that mention an entity, in every conversation.
func (m *LongTerm) GetEntityHistory(ctx context.Context, entityID string) (*EntityHistory, error) {
	return record(call[EntityHistory](ctx, m.transport, "get_entity_history", wire.Params{"entity_id": entityID}))
}

// MergeEntities moves the source's relationships to the target, and leaves SAME_AS between them.
func (m *LongTerm) MergeEntities(ctx context.Context, sourceID, targetID string) (*EntityMergeResult, error) {
	params := wire.Params{"source_id": sourceID, "target_id": targetID}
	return record(call[EntityMergeResult](ctx, m.transport, "merge_entities", params))
}

// GetEntityGraph reads the entities and their relationships as nodes and edges.
func (m *LongTerm) GetEntityGraph(ctx context.Context) (*EntityGraph, error) {
	return record(call[EntityGraph](ctx, m.transport, "get_entity_graph", wire.Params{}))
}

// ListPreferencesOptions are the optional arguments of [LongTerm.ListPreferences].
type ListPreferencesOptions struct {
	Category *string `json:"category"` // default: every category
	Limit    *int    `json:"limit"`    // the most records in a page
	Cursor   *string `json:"cursor"`   // of the record to continue after
}

// ListPreferences reads one page of preferences, newest first.
func (m *LongTerm) ListPreferences(ctx context.Context, opts *ListPreferencesOptions) ([]ListedPreference, error) {
	return call[[]ListedPreference](ctx, m.transport, "list_preferences", wire.Params{}.With(opts))
}

// WalkPreferences yields all of [LongTerm.ListPreferences], and reads each page when it is needed.
func (m *LongTerm) WalkPreferences(ctx context.Context, opts *ListPreferencesOptions) func(yield func(ListedPreference, error) bool) {
	first := orZero(opts)
	return walk(first.Limit, first.Cursor, func(limit *int, cursor *string) ([]ListedPreference, error) {
		page := first
		page.Limit, page.Cursor = limit, cursor
		return m.ListPreferences(ctx, &page)
	})
}

// DeletePreference removes one preference, and reports whether it existed.
func (m *LongTerm) DeletePreference(ctx context.Context, preferenceID string) (bool, error) {
	return m.transport.deleted(ctx, "delete_preference", wire.Params{"preference_id": preferenceID})
}

// ListFactsOptions are the optional arguments of [LongTerm.ListFacts].
type ListFactsOptions struct {
	Subject   *string `json:"subject"`   // default: every subject
	Predicate *string `json:"predicate"` // default: every predicate
	Limit     *int    `json:"limit"`     // the most records in a page
	Cursor    *string `json:"cursor"`    // of the record to continue after
}

// ListFacts reads one page of facts, newest first.
func (m *LongTerm) ListFacts(ctx context.Context, opts *ListFactsOptions) ([]ListedFact, error) {
	return call[[]ListedFact](ctx, m.transport, "list_facts", wire.Params{}.With(opts))
}

// WalkFacts yields all of [LongTerm.ListFacts], and reads each page when it is needed.
func (m *LongTerm) WalkFacts(ctx context.Context, opts *ListFactsOptions) func(yield func(ListedFact, error) bool) {
	first := orZero(opts)
	return walk(first.Limit, first.Cursor, func(limit *int, cursor *string) ([]ListedFact, error) {
		page := first
		page.Limit, page.Cursor = limit, cursor
		return m.ListFacts(ctx, &page)
	})
}

// DeleteFact removes one fact, and reports whether it existed.
func (m *LongTerm) DeleteFact(ctx context.Context, factID string) (bool, error) {
	return m.transport.deleted(ctx, "delete_fact", wire.Params{"fact_id": factID})
}
