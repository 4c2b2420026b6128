// Command demo merges entities whose names are two spellings of one thing.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/graphtck/memory"
)

const session = "demo-go"

var spellings = strings.NewReplacer("Mt.", "Mount", " Ltd.", "", " Inc.", "")

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	ctx := context.Background()
	client := must(memory.New(os.Getenv("MEMORY_ENDPOINT")))
	trace := must(client.Reasoning.StartTrace(ctx, session, "Merge duplicate entities"))
	step := must(client.Reasoning.AddStep(ctx, trace.ID, &memory.AddStepOptions{
		Thought: memory.Ptr("Abbreviations and company suffixes hide duplicates."),
	}))

	var merges []string
	for _, name := range mentions(must(client.ShortTerm.GetConversation(ctx, "demo-python", nil))) {
		plain := spellings.Replace(name)
		source := must(client.LongTerm.GetEntityByName(ctx, name))
		target := must(client.LongTerm.GetEntityByName(ctx, plain))
		if source == nil || target == nil || source.ID == target.ID {
			continue
		}
		must(client.LongTerm.MergeDuplicateEntities(ctx, source.ID, target.ID,
			&memory.MergeDuplicateEntitiesOptions{CanonicalName: &plain}))
		must(client.Reasoning.RecordToolCall(ctx, step.ID, "merge", map[string]any{"name": name},
			&memory.RecordToolCallOptions{Result: plain}))
		merges = append(merges, fmt.Sprintf("%q into %q", name, plain))
	}

	outcome := "Found no duplicates."
	if merges != nil {
		outcome = "Merged " + strings.Join(merges, ", and ") + "."
	}
	must(client.ShortTerm.AddMessage(ctx, session, memory.RoleAssistant, outcome, nil))
	must(client.Reasoning.CompleteTrace(ctx, trace.ID,
		&memory.CompleteTraceOptions{Outcome: &outcome, Success: memory.Ptr(true)}))
}

func mentions(notes *memory.Conversation) (names []string) {
	for _, note := range notes.Messages {
		listed, _ := note.Metadata["mentions"].([]any)
		for _, name := range listed {
			names = append(names, fmt.Sprint(name))
		}
	}
	return names
}
