package memory_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"
)

// fixtures are the cases that the tests of all five languages share.
type fixtures struct {
	Texts  map[string]string
	Values map[string]any
	Errors []struct {
		Status                     int
		Body, Message, Code, Field string
		Unsupported, Retried       bool
	}
	SparseMessages string            `json:"sparse_messages"`
	BadMessages    map[string]string `json:"bad_messages"`
}

func loadFixtures(t *testing.T) (f fixtures) {
	t.Helper()
	file := must(os.Open("../fixtures.json"))
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.UseNumber()
	check(t, decoder.Decode(&f))
	return f
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// all runs an iterator to its end.
func all[T any](items func(func(T, error) bool)) (found []T, failure error) {
	items(func(item T, err error) bool {
		if failure = err; err == nil {
			found = append(found, item)
		}
		return true
	})
	return found, failure
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
