package memory_test

// These tests use the service at MEMORY_ENDPOINT. They add records, and erase none but their own.

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/graphtck/memory"
)

const unknownID = "00000000-0000-4000-8000-000000000000"

var one = memory.Ptr(1)

func service(t *testing.T, options ...memory.Option) *memory.Client {
	endpoint := os.Getenv("MEMORY_ENDPOINT")
	if endpoint == "" {
		t.Skip("MEMORY_ENDPOINT is not set")
	}
	return must(memory.New(endpoint, append(options, memory.WithAPIKey(os.Getenv("MEMORY_API_KEY")))...))
}

func unique(label string) string { return fmt.Sprintf("tck-%s-%x", label, rand.Uint64()) }

func TestANamedWorkspaceIsReached(t *testing.T) {
	name := unique("workspace")
	inside := service(t, memory.WithWorkspace(name)).ShortTerm
	must(inside.AddMessage(ctx, name, "user", "hello", nil))
	equal(t, len(must(inside.GetConversation(ctx, name, nil)).Messages), 1)
	equal(t, len(must(service(t).ShortTerm.GetConversation(ctx, name, nil)).Messages), 0)
}

// canonical spells each float one way, since a store may turn 1e16 into 1e+16.
func canonical(value any) any {
	switch value := value.(type) {
	case json.Number:
		if strings.ContainsAny(value.String(), ".eE") {
			return must(value.Float64())
		}
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, canonical(item))
		}
		return items
	case map[string]any:
		members := map[string]any{}
		for key, member := range value {
			members[key] = canonical(member)
		}
		return members
	}
	return value
}

func TestSetupAndTeardown(t *testing.T) {
	client := service(t)
	equal(t, must(client.Setup(ctx)).ProtocolVersion, memory.Ptr("0.2.0"))
	check(t, client.Teardown(ctx))
}

func TestEveryFixtureIsKept(t *testing.T) {
	short, f, session := service(t).ShortTerm, loadFixtures(t), unique("fixtures-go")
	want, got := map[string]any{}, map[string]any{}
	add := func(content string, metadata map[string]any) {
		must(short.AddMessage(ctx, session, memory.RoleUser, content, &memory.AddMessageOptions{Metadata: metadata}))
		want[fmt.Sprint(len(want), ":", content)] = canonical(metadata)
	}
	for _, text := range f.Texts {
		add(text, nil)
	}
	for name, value := range f.Values {
		add(name, map[string]any{"value": value})
	}
	for i, message := range must(short.GetConversation(ctx, session, nil)).Messages {
		got[fmt.Sprint(i, ":", message.Content)] = canonical(message.Metadata)
	}
	equal(t, got, want)
}

func TestShortTerm(t *testing.T) {
	short, session := service(t).ShortTerm, unique("short-term")
	tea := must(short.AddMessage(ctx, session, memory.RoleUser, "green tea", nil))
	rain := must(short.AddMessage(ctx, session, memory.RoleAssistant, "heavy rain", nil))
	search := &memory.SearchMessagesOptions{SessionID: &session, Threshold: memory.Ptr(0.0), Limit: memory.Ptr(1)}
	equal(t, must(short.SearchMessages(ctx, "tea", search)), []memory.Message{*tea})
	equal(t, must(short.DeleteMessage(ctx, tea.ID)), true)
	equal(t, must(short.DeleteMessage(ctx, tea.ID)), false)
	equal(t, must(short.GetConversation(ctx, session, nil)).Messages, []memory.Message{*rain})
	check(t, short.ClearSession(ctx, session))
	equal(t, must(short.GetConversation(ctx, session, nil)).Messages, []memory.Message{})
}

func TestOverlappingCalls(t *testing.T) {
	short, session := service(t).ShortTerm, unique("overlap")
	var writers sync.WaitGroup
	for i := range 20 {
		writers.Add(1)
		go func() {
			defer writers.Done()
			must(short.AddMessage(ctx, session, memory.RoleUser, fmt.Sprint(i), nil))
		}()
	}
	writers.Wait()
	sessions := must(short.ListSessions(ctx, &memory.ListSessionsOptions{Limit: memory.Ptr(10_000)}))
	at := slices.IndexFunc(sessions, func(s memory.SessionInfo) bool { return s.SessionID == session })
	equal(t, sessions[at].MessageCount, 20)
}

func TestLongTerm(t *testing.T) {
	long, values := service(t).LongTerm, loadFixtures(t).Values
	kettle := must(long.AddEntity(ctx, unique("kettle"), memory.EntityObject, &memory.AddEntityOptions{Description: memory.Ptr("")}))
	twin := must(long.AddEntity(ctx, unique("twin"), memory.EntityObject, nil))
	shop := must(long.AddEntity(ctx, unique("shop"), memory.EntityLocation, nil))
	equal(t, []*string{kettle.Description, twin.Description}, []*string{memory.Ptr(""), nil})
	equal(t, must(long.GetEntityByName(ctx, shop.Name)), shop)
	equal(t, must(long.GetEntityByName(ctx, unique("nothing"))), nil)
	equal(t, must(long.SearchEntities(ctx, shop.Name, nil))[0], *shop)

	edge := must(long.AddRelationship(ctx, twin.ID, shop.ID, "SOLD_AT", &memory.AddRelationshipOptions{Properties: values}))
	equal(t, canonical(edge.Properties), canonical(values))
	merged := must(long.MergeDuplicateEntities(ctx, twin.ID, kettle.ID, &memory.MergeDuplicateEntitiesOptions{CanonicalName: memory.Ptr("K")}))
	equal(t, merged.CanonicalName, memory.Ptr("K"))
	equal(t, must(long.GetRelatedEntities(ctx, kettle.ID, nil)), []memory.Entity{*shop})

	category := unique("drink")
	liking := must(long.AddPreference(ctx, category, "green tea", nil))
	equal(t, must(long.SearchPreferences(ctx, "green tea", &memory.SearchPreferencesOptions{Category: &category})), []memory.Preference{*liking})
	equal(t, must(long.AddFact(ctx, "tea", "is", "hot")).Object, "hot")
}

func TestReasoning(t *testing.T) {
	reasoning, session, tool := service(t).Reasoning, unique("reasoning"), unique("tool")
	trace := must(reasoning.StartTrace(ctx, session, unique("task")))
	step := must(reasoning.AddStep(ctx, trace.ID, &memory.AddStepOptions{Action: memory.Ptr("")}))
	call := must(reasoning.RecordToolCall(ctx, step.ID, tool, nil, &memory.RecordToolCallOptions{
		Result: false, Status: memory.Ptr(memory.StatusFailure), DurationMS: memory.Ptr[int64](0),
	}))
	equal(t, *call, memory.ToolCall{
		ID: call.ID, ToolName: tool, Arguments: map[string]any{},
		Result: false, Status: memory.StatusFailure, DurationMS: memory.Ptr[int64](0),
	})
	must(reasoning.CompleteTrace(ctx, trace.ID, &memory.CompleteTraceOptions{Success: memory.Ptr(false)}))

	step.ToolCalls = []memory.ToolCall{*call}
	equal(t, must(reasoning.GetTraceWithSteps(ctx, trace.ID)).Steps, []memory.Step{*step})
	equal(t, must(reasoning.GetTraceWithSteps(ctx, unknownID)), nil)
	equal(t, must(reasoning.ListTraces(ctx, &memory.ListTracesOptions{SessionID: &session}))[0].Success, memory.Ptr(false))
	equal(t, must(reasoning.GetToolStats(ctx, &memory.GetToolStatsOptions{ToolName: &tool}))[0].FailedCalls, 1)
	similar := must(reasoning.GetSimilarTraces(ctx, trace.Task, &memory.GetSimilarTracesOptions{SuccessOnly: memory.Ptr(false)}))
	equal(t, similar[0].ID, trace.ID)
}

func TestOldHistoryIsLoadedAndPaged(t *testing.T) {
	short, user, values := service(t).ShortTerm, unique("user"), loadFixtures(t).Values
	id := must(short.CreateConversation(ctx, user, &memory.CreateConversationOptions{Metadata: values})).ID
	other := must(short.CreateConversation(ctx, user, nil))
	then := time.Date(1930, 1, 2, 3, 4, 5, 6000, time.FixedZone("Amsterdam", 1172))
	added := must(short.BulkAddMessages(ctx, id, []memory.NewMessage{
		{Role: memory.RoleUser, Content: "green tea", Timestamp: &then},
		{Role: memory.RoleAssistant, Metadata: values},
		{Role: memory.RoleUser, Content: "heavy rain"},
	}))
	equal(t, added[0].Timestamp.UTC(), then.UTC())
	equal(t, canonical(added[1].Metadata), canonical(values))
	hit := must(short.SearchMessageDetails(ctx, "tea", &memory.SearchMessagesOptions{SessionID: &id, Threshold: memory.Ptr(0.0)}))[0]
	equal(t, hit, memory.MessageDetail{Message: added[0].Message, SessionID: &id})

	page := must(short.ListMessages(ctx, id, &memory.ListMessagesOptions{Limit: one}))
	rest := must(all(short.WalkMessages(ctx, id, &memory.ListMessagesOptions{Limit: one, Cursor: page[0].Cursor})))
	equal(t, []int{len(page), len(rest)}, []int{1, 2})
	equal(t, []memory.MessageDetail{page[0].MessageDetail, rest[0].MessageDetail, rest[1].MessageDetail}, added)
	equal(t, must(all(short.WalkMessages(ctx, id, &memory.ListMessagesOptions{NewestFirst: memory.Ptr(true)})))[0].ID, added[2].ID)

	equal(t, must(short.GetContext(ctx, id)).RecentMessages, added)
	equal(t, must(short.GetObservations(ctx, id, nil)), []memory.Observation{})
	equal(t, must(short.GetReflections(ctx, id)), []memory.Reflection{})
	detail := must(short.GetConversationMetadata(ctx, id))
	equal(t, []any{*detail.UserID, *detail.MessageCount, canonical(detail.Metadata)}, []any{user, 3, canonical(values)})
	owned := must(all(short.WalkConversations(ctx, &memory.ListConversationsOptions{UserID: &user, Limit: one})))
	equal(t, []any{len(owned), owned[0].ID, owned[1].ID}, []any{2, other.ID, id})
	check(t, short.DeleteConversation(ctx, id))
	equal(t, len(must(short.ListConversations(ctx, &memory.ListConversationsOptions{UserID: &user}))), 1)
}

func TestEntitiesAreCorrectedExplainedAndQueried(t *testing.T) {
	client := service(t, memory.WithWorkspace(unique("entities")))
	long, reasoning := client.LongTerm, client.Reasoning
	kettle := must(long.AddEntity(ctx, "Kettel", memory.EntityObject, nil))
	twin := must(long.AddEntity(ctx, "Boiler", memory.EntityObject, nil))
	shop := must(long.AddEntity(ctx, "Shop", memory.EntityLocation, nil))
	edge := must(long.AddRelationship(ctx, kettle.ID, shop.ID, "SOLD_AT", nil))
	kettle = must(long.UpdateEntity(ctx, kettle.ID, &memory.UpdateEntityOptions{Name: memory.Ptr("Kettle")}))
	objects := must(all(long.WalkEntities(ctx, &memory.ListEntitiesOptions{Type: memory.Ptr(memory.EntityObject), Limit: one})))
	equal(t, []any{len(objects), objects[0].Name, objects[1].Name}, []any{2, "Boiler", "Kettle"})
	equal(t, must(long.SetEntityFeedback(ctx, shop.ID, 0, false)), &memory.EntityFeedbackResult{ID: shop.ID, Updated: true})
	detail := must(long.GetEntity(ctx, shop.ID))
	link := detail.Relationships[0]
	equal(t, []any{detail.Entity, *detail.Confidence, *detail.Confirmed, link.TargetID, *link.Outgoing}, []any{*shop, 0.0, false, kettle.ID, false})
	equal(t, must(long.GetEntityGraph(ctx)).Edges, []memory.EntityGraphEdge{{ID: edge.ID, Source: kettle.ID, Target: shop.ID, Type: "SOLD_AT"}})

	id := must(client.ShortTerm.CreateConversation(ctx, "user", nil)).ID
	message := must(client.ShortTerm.AddMessage(ctx, id, memory.RoleUser, "My Kettle leaks", nil))
	equal(t, must(long.GetEntityHistory(ctx, kettle.ID)).Mentions[0].MessageID, &message.ID)
	step := must(reasoning.RecordStep(ctx, id, "Find the Kettle", "look", &memory.RecordStepOptions{Result: memory.Ptr("")}))
	equal(t, []string{step.Reasoning, step.ActionTaken, *step.Result}, []string{"Find the Kettle", "look", ""})
	call := must(reasoning.RecordToolCall(ctx, step.ID, "find", nil, nil))
	equal(t, must(reasoning.ListSteps(ctx, id)), []memory.AgentStep{*step})
	explained := must(reasoning.ExplainStep(ctx, step.ID))
	equal(t, []any{explained.AgentStep, explained.ToolCalls[0].ToolCall, explained.InfluencedEntities}, []any{*step, *call, []memory.Entity{*kettle}})
	equal(t, must(reasoning.GetTraceByConversation(ctx, id)).ToolCalls[0].StepID, &step.ID)
	equal(t, must(reasoning.GetEntityProvenance(ctx, kettle.ID)).Steps, []memory.AgentStep{*step})

	equal(t, must(long.MergeEntities(ctx, twin.ID, kettle.ID)), &memory.EntityMergeResult{SourceID: twin.ID, TargetID: kettle.ID, Status: "merged"})
	check(t, long.DeleteEntity(ctx, kettle.ID))
	equal(t, len(must(long.ListEntities(ctx, nil))), 1)
	given := []any{json.Number("9223372036854775807"), nil}
	result := must(client.Query.CypherQuery(ctx, "MATCH (e:Entity {name: 'Shop'}) RETURN e.id AS id, $given AS given",
		&memory.CypherQueryOptions{Params: map[string]any{"given": given}}))
	equal(t, result.Columns, []string{"id", "given"})
	equal(t, result.Rows, [][]any{{shop.ID, given}})
}

func TestRecordsAreFoundAndForgotten(t *testing.T) {
	client, name := service(t), unique("forget")
	long := client.LongTerm
	tea, rain := must(long.AddPreference(ctx, name, "green tea", nil)), must(long.AddPreference(ctx, name, "heavy rain", nil))
	likings := must(all(long.WalkPreferences(ctx, &memory.ListPreferencesOptions{Category: &name, Limit: one})))
	equal(t, []any{len(likings), likings[0].Preference, likings[1].Preference}, []any{2, *rain, *tea})
	equal(t, must(long.DeletePreference(ctx, rain.ID)), true)
	equal(t, must(long.ListPreferences(ctx, &memory.ListPreferencesOptions{Category: &name})), likings[1:])

	hot, lid := must(long.AddFact(ctx, name, "is", "hot")), must(long.AddFact(ctx, name, "has", "a lid"))
	equal(t, must(long.ListFacts(ctx, &memory.ListFactsOptions{Subject: &name, Predicate: memory.Ptr("is")}))[0].Fact, *hot)
	var forgotten []string
	long.WalkFacts(ctx, &memory.ListFactsOptions{Subject: &name, Limit: one})(func(fact memory.ListedFact, err error) bool {
		check(t, err)
		forgotten = append(forgotten, fact.ID)
		return must(long.DeleteFact(ctx, fact.ID))
	})
	equal(t, forgotten, []string{lid.ID, hot.ID})

	trace := must(client.Reasoning.StartTrace(ctx, name, "task"))
	equal(t, must(client.Reasoning.DeleteTrace(ctx, trace.ID)), true)
	equal(t, must(client.Reasoning.DeleteTrace(ctx, trace.ID)), false)
}

func TestRefusalNamesItsField(t *testing.T) {
	_, err := service(t).Reasoning.AddStep(ctx, unknownID, nil)
	var refusal *memory.ServerError
	if !errors.As(err, &refusal) || refusal.Code != "unknown_id" || refusal.Field != "trace_id" {
		t.Errorf("got %#v", err)
	}
}
