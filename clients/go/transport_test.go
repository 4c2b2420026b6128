package memory_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"example.com/graphtck/memory"
)

var ctx = context.Background()

type reply struct {
	status int
	body   string
}

var (
	hang = reply{status: -1}
	drop = reply{status: -2}
)

type request struct{ path, key, body string }

// stub returns a client whose server gives these replies in turn, and then repeats the last.
func stub(t *testing.T, replies []reply, options ...memory.Option) (*memory.Client, chan request) {
	requests := make(chan request, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next := replies[min(len(requests), len(replies)-1)]
		body, _ := io.ReadAll(r.Body)
		requests <- request{r.URL.Path, r.Header.Get("Authorization"), string(body)}
		switch next {
		case hang:
			<-r.Context().Done()
		case drop:
			panic(http.ErrAbortHandler)
		default:
			w.Header().Set("Location", "/moved")
			w.WriteHeader(next.status)
			_, _ = io.WriteString(w, next.body)
		}
	}))
	t.Cleanup(server.Close)
	return must(memory.New(server.URL+"/base/", append(options, memory.WithMaxRetries(1))...)), requests
}

func TestRequestHasKeyAndZeroArguments(t *testing.T) {
	client, requests := stub(t, []reply{{200, "[]"}}, memory.WithAPIKey("sample-key"))
	check(t, client.ClearAllData(ctx))
	equal(t, <-requests, request{"/base/clear_all_data", "Bearer sample-key", "{}"})

	must(client.ShortTerm.SearchMessages(ctx, "q", &memory.SearchMessagesOptions{SessionID: memory.Ptr(""), Threshold: memory.Ptr(0.0)}))
	var sent map[string]any
	check(t, json.Unmarshal([]byte((<-requests).body), &sent))
	equal(t, sent, map[string]any{"query": "q", "session_id": "", "threshold": 0.0})
}

func TestGoValuesAreSentExactly(t *testing.T) {
	type point struct {
		X      int    `json:"x"`
		Hidden string `json:"-"`
	}
	for want, value := range map[string]any{
		`9223372036854775807`:      int64(math.MaxInt64),
		`[1.2345678901234567e+19]`: []float64{1.2345678901234567e19},
		`-0.0`:                     math.Copysign(0, -1),
		`0.1`:                      float32(0.1),
		`{"1":[],"2":null}`:        map[int][]string{1: {}, 2: nil},
		`{"x":1}`:                  &point{1, "\xff"},
		`"a\u0000b"`:               "a\x00b",
		`"1970-01-01T00:00:00Z"`:   time.Unix(0, 0).UTC(),
	} {
		client, requests := stub(t, []reply{{500, ""}})
		_, _ = client.Reasoning.RecordToolCall(ctx, "id", "tool", nil, &memory.RecordToolCallOptions{Result: value})
		var sent struct{ Arguments, Result json.RawMessage }
		check(t, json.Unmarshal([]byte((<-requests).body), &sent))
		equal(t, []string{string(sent.Arguments), string(sent.Result)}, []string{"{}", want})
	}
}

func TestValueThatWouldBeAlteredIsNeverSent(t *testing.T) {
	cycle := map[string]any{}
	cycle["self"] = cycle
	for name, value := range map[string]any{
		"invalid UTF-8":    "\xff",
		"in a key":         map[string]int{"\xff": 1},
		"in a slice":       []string{"\xed\xa0\x80"},
		"in a struct":      struct{ Text string }{"\xff"},
		"a lone surrogate": json.RawMessage(`"\ud800"`),
		"NaN":              math.NaN(),
		"infinity":         math.Inf(1),
		"a channel":        make(chan int),
		"a cycle":          cycle,
	} {
		t.Run(name, func(t *testing.T) {
			client, requests := stub(t, []reply{{500, ""}})
			_, err := client.ShortTerm.AddMessage(ctx, "s", memory.RoleUser, "hi", &memory.AddMessageOptions{Metadata: map[string]any{"value": value}})
			var invalid *memory.InvalidValueError
			if !errors.As(err, &invalid) || invalid.Field != "metadata" || len(requests) > 0 {
				t.Errorf("got %v after %d requests", err, len(requests))
			}
		})
	}
}

func TestServerErrors(t *testing.T) {
	for _, want := range loadFixtures(t).Errors {
		t.Run(want.Message, func(t *testing.T) {
			client, requests := stub(t, []reply{{want.Status, want.Body}})
			_, err := client.ShortTerm.ListSessions(ctx, nil)
			var got *memory.ServerError
			errors.As(err, &got)
			equal(t, got, &memory.ServerError{StatusCode: want.Status, Message: want.Message, Code: want.Code, Field: want.Field})
			equal(t, errors.Is(err, memory.ErrUnsupported), want.Unsupported)
			equal(t, len(requests) == 2, want.Retried)
		})
	}
}

func TestReadOutlastsDroppedConnection(t *testing.T) {
	client, _ := stub(t, []reply{drop, {200, "[]"}})
	equal(t, must(client.ShortTerm.ListSessions(ctx, nil)), []memory.SessionInfo{})
}

func TestWriteIsNeverRepeated(t *testing.T) {
	client, requests := stub(t, []reply{{503, "busy"}, drop, {204, ""}})
	equal(t, client.ShortTerm.ClearSession(ctx, "s").Error(), "clear_session: busy (HTTP 503)")
	equal(t, errors.Is(client.ShortTerm.ClearSession(ctx, "s"), memory.ErrConnection), true)
	equal(t, len(requests), 2)
}

func TestTimeout(t *testing.T) {
	client, _ := stub(t, []reply{hang}, memory.WithTimeout(50*time.Millisecond))
	equal(t, errors.Is(client.Teardown(ctx), context.DeadlineExceeded), true)
}

func TestCancellation(t *testing.T) {
	client, _ := stub(t, []reply{hang})
	ctx, cancel := context.WithCancel(ctx)
	time.AfterFunc(20*time.Millisecond, cancel)
	equal(t, errors.Is(client.Teardown(ctx), context.Canceled), true)
}

func TestOptionalFieldsMayBeAbsent(t *testing.T) {
	client, _ := stub(t, []reply{{200, loadFixtures(t).SparseMessages}})
	found := must(client.ShortTerm.SearchMessages(ctx, "q", nil))
	equal(t, [][]float64{found[0].Embedding, found[1].Embedding}, [][]float64{nil, {0.5}})
	for _, message := range found {
		equal(t, message.Content, "")
		equal(t, message.Metadata, map[string]any{})
		equal(t, message.Timestamp.UTC(), time.Date(2026, 1, 1, 1, 2, 3, 4000, time.UTC))
	}
}

func TestASessionThatIsNotTextIsAbsent(t *testing.T) {
	client, _ := stub(t, []reply{{200, loadFixtures(t).SparseMessages}})
	found := must(client.ShortTerm.SearchMessageDetails(ctx, "q", nil))
	equal(t, []*string{found[0].SessionID, found[1].SessionID}, []*string{nil, memory.Ptr("s")})
}

func TestWalkReadsAPageOnlyWhenItIsNeeded(t *testing.T) {
	client, requests := stub(t, []reply{{200, loadFixtures(t).SparseMessages}})
	seen := 0
	client.ShortTerm.WalkMessages(ctx, "s", &memory.ListMessagesOptions{Limit: memory.Ptr(2)})(func(memory.ListedMessage, error) bool {
		seen++
		return seen < 2
	})
	equal(t, []int{seen, len(requests)}, []int{2, 1})
}

func TestWalkThatCannotAdvanceIsAnError(t *testing.T) {
	page := loadFixtures(t).SparseMessages
	for body, yielded := range map[string]int{page: 2, strings.Replace(page, `"cursor"`, `"other"`, 1): 0} {
		client, _ := stub(t, []reply{{200, body}})
		found, err := all(client.ShortTerm.WalkMessages(ctx, "s", &memory.ListMessagesOptions{Limit: memory.Ptr(2)}))
		equal(t, []any{len(found), errors.Is(err, memory.ErrBadReply)}, []any{yielded, true})
		_, err = all(client.ShortTerm.WalkMessages(ctx, "s", &memory.ListMessagesOptions{Limit: memory.Ptr(0)}))
		equal(t, errors.As(err, new(*memory.InvalidValueError)), true)
	}
}

func TestBadReplies(t *testing.T) {
	f := loadFixtures(t)
	f.BadMessages["invalid UTF-8"] = strings.Replace(f.SparseMessages, "user", "\xff", 1)
	f.BadMessages["a lone surrogate"] = strings.Replace(f.SparseMessages, "user", `\ud800`, 1)
	for name, body := range f.BadMessages {
		client, _ := stub(t, []reply{{200, body}})
		if found, err := client.ShortTerm.SearchMessages(ctx, "q", nil); !errors.Is(err, memory.ErrBadReply) || found != nil {
			t.Errorf("%s: got %v, %v", name, found, err)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for endpoint, option := range map[string]memory.Option{
		"":                             memory.WithAPIKey(""),
		"localhost:8474":               memory.WithAPIKey(""),
		"http://user:secret@127.0.0.1": memory.WithAPIKey(""),
		"http://127.0.0.1/key":         memory.WithAPIKey("secret\n"),
		"http://127.0.0.1/workspace":   memory.WithWorkspace(""),
		"http://127.0.0.1/timeout":     memory.WithTimeout(0),
	} {
		if _, err := memory.New(endpoint, option); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", endpoint, err)
		}
	}
}
