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

	"example.com/graphtck/memory"
)

const unknownID = "00000000-0000-4000-8000-000000000000"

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

func TestRefusalNamesItsField(t *testing.T) {
	_, err := service(t).Reasoning.AddStep(ctx, unknownID, nil)
	var refusal *memory.ServerError
	if !errors.As(err, &refusal) || refusal.Code != "unknown_id" || refusal.Field != "trace_id" {
		t.Errorf("got %#v", err)
	}
}
