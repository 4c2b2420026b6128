package main

import (
	"context"

	"example.com/graphtck/memory"
)

// A route makes one call through the client's public API.
type route func(context.Context, arguments) (any, error)

// noContent is the result of a method that returns nothing.
type noContent struct{}

func routes(client *memory.Client) map[string]route {
	short, long, reasoning := client.ShortTerm, client.LongTerm, client.Reasoning
	return map[string]route{
		"/setup": func(ctx context.Context, _ arguments) (any, error) {
			_, err := client.Setup(ctx)
			return map[string]any{
				"ok": true, "protocol_version": "0.2.0", "name": "graphtck Go client", "version": memory.Version,
			}, err
		},
		"/teardown": func(ctx context.Context, _ arguments) (any, error) {
			return noContent{}, client.Teardown(ctx)
		},
		"/clear_all_data": func(ctx context.Context, _ arguments) (any, error) {
			return noContent{}, client.ClearAllData(ctx)
		},

		"/add_message": func(ctx context.Context, a arguments) (any, error) {
			return short.AddMessage(ctx, a.text("session_id"), memory.Role(a.text("role")), a.text("content"), options[memory.AddMessageOptions](a))
		},
		"/get_conversation": func(ctx context.Context, a arguments) (any, error) {
			return short.GetConversation(ctx, a.text("session_id"), options[memory.GetConversationOptions](a))
		},
		"/search_messages": func(ctx context.Context, a arguments) (any, error) {
			return short.SearchMessages(ctx, a.text("query"), options[memory.SearchMessagesOptions](a))
		},
		"/list_sessions": func(ctx context.Context, a arguments) (any, error) {
			return short.ListSessions(ctx, options[memory.ListSessionsOptions](a))
		},
		"/delete_message": func(ctx context.Context, a arguments) (any, error) {
			deleted, err := short.DeleteMessage(ctx, a.text("message_id"))
			return map[string]bool{"deleted": deleted}, err
		},
		"/clear_session": func(ctx context.Context, a arguments) (any, error) {
			return noContent{}, short.ClearSession(ctx, a.text("session_id"))
		},

		"/add_entity": func(ctx context.Context, a arguments) (any, error) {
			return long.AddEntity(ctx, a.text("name"), memory.EntityType(a.text("entity_type")), options[memory.AddEntityOptions](a))
		},
		"/add_preference": func(ctx context.Context, a arguments) (any, error) {
			return long.AddPreference(ctx, a.text("category"), a.text("preference"), options[memory.AddPreferenceOptions](a))
		},
		"/add_fact": func(ctx context.Context, a arguments) (any, error) {
			return long.AddFact(ctx, a.text("subject"), a.text("predicate"), a.text("obj"))
		},
		"/search_entities": func(ctx context.Context, a arguments) (any, error) {
			return long.SearchEntities(ctx, a.text("query"), options[memory.SearchEntitiesOptions](a))
		},
		"/search_preferences": func(ctx context.Context, a arguments) (any, error) {
			return long.SearchPreferences(ctx, a.text("query"), options[memory.SearchPreferencesOptions](a))
		},
		"/get_entity_by_name": func(ctx context.Context, a arguments) (any, error) {
			return long.GetEntityByName(ctx, a.text("name"))
		},
		"/get_related_entities": func(ctx context.Context, a arguments) (any, error) {
			return long.GetRelatedEntities(ctx, a.text("entity_id"), options[memory.GetRelatedEntitiesOptions](a))
		},
		"/add_relationship": func(ctx context.Context, a arguments) (any, error) {
			return long.AddRelationship(ctx, a.text("source_id"), a.text("target_id"), a.text("relationship_type"), options[memory.AddRelationshipOptions](a))
		},
		"/merge_duplicate_entities": func(ctx context.Context, a arguments) (any, error) {
			return long.MergeDuplicateEntities(ctx, a.text("source_id"), a.text("target_id"), options[memory.MergeDuplicateEntitiesOptions](a))
		},

		"/start_trace": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.StartTrace(ctx, a.text("session_id"), a.text("task"))
		},
		"/add_step": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.AddStep(ctx, a.text("trace_id"), options[memory.AddStepOptions](a))
		},
		"/record_tool_call": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.RecordToolCall(ctx, a.text("step_id"), a.text("tool_name"), required[map[string]any](a, "arguments"), options[memory.RecordToolCallOptions](a))
		},
		"/complete_trace": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.CompleteTrace(ctx, a.text("trace_id"), options[memory.CompleteTraceOptions](a))
		},
		"/get_trace_with_steps": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.GetTraceWithSteps(ctx, a.text("trace_id"))
		},
		"/list_traces": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.ListTraces(ctx, options[memory.ListTracesOptions](a))
		},
		"/get_tool_stats": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.GetToolStats(ctx, options[memory.GetToolStatsOptions](a))
		},
		"/get_similar_traces": func(ctx context.Context, a arguments) (any, error) {
			return reasoning.GetSimilarTraces(ctx, a.text("task"), options[memory.GetSimilarTracesOptions](a))
		},
	}
}
