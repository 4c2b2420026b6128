package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Matches an escaped surrogate pair, a lone surrogate (the group), or a backslash's escape.
var surrogates = regexp.MustCompile(
	`(?i)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f])|\\\\`)

// A time without an offset is in UTC.
var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07",
}

// checkText finds what encoding/json would replace with U+FFFD.
func checkText(data []byte) error {
	if !utf8.Valid(data) {
		return errInvalidUTF8
	}
	if !bytes.Contains(data, []byte(`\ud`)) && !bytes.Contains(data, []byte(`\uD`)) {
		return nil
	}
	for _, match := range surrogates.FindAllSubmatchIndex(data, -1) {
		if match[2] >= 0 {
			return errors.New("text holds a lone surrogate")
		}
	}
	return nil
}

// Parse reads JSON, with numbers as json.Number. An empty body is null.
func Parse(data []byte) (any, error) {
	if err := checkText(data); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil && err != io.EOF {
		return nil, err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return nil, errors.New("more follows the JSON value")
	}
	return value, nil
}

// Assign stores a parsed value in what target points to. path names the value in errors.
//
// Keys match json tags exactly, and an embedded struct is read from the same object. A field may
// be absent if it can be nil or has a default tag. With a lenient tag, a wrong value is absent too.
func Assign(value, target any, path string) error {
	return assign(value, reflect.ValueOf(target).Elem(), path)
}

func assign(value any, target reflect.Value, path string) error {
	switch target.Kind() {
	case reflect.Interface:
		target.Set(reflect.ValueOf(&value).Elem())
		return nil
	case reflect.Pointer:
		if value == nil {
			return nil
		}
		target.Set(reflect.New(target.Type().Elem()))
		return assign(value, target.Elem(), path)
	case reflect.Slice:
		return assignList(value, target, path)
	case reflect.Struct:
		if target.Type() != reflect.TypeFor[time.Time]() {
			return assignFields(value, target, path)
		}
	}
	if expected, ok := assignScalar(value, target); !ok {
		return &FieldError{path, "must be " + expected}
	}
	return nil
}

func assignScalar(value any, target reflect.Value) (expected string, ok bool) {
	number, _ := value.(json.Number)
	switch target.Kind() {
	case reflect.String:
		text, ok := value.(string)
		target.SetString(text)
		return "text", ok
	case reflect.Bool:
		flag, ok := value.(bool)
		target.SetBool(flag)
		return "true or false", ok
	case reflect.Int, reflect.Int64:
		n, err := strconv.ParseInt(strings.TrimSuffix(string(number), ".0"), 10, target.Type().Bits())
		target.SetInt(n)
		return "an integer", err == nil
	case reflect.Float64:
		f, err := number.Float64()
		target.SetFloat(f)
		return "a number", err == nil
	case reflect.Map:
		members, ok := value.(map[string]any)
		target.Set(reflect.ValueOf(members))
		return "an object", ok
	}
	text, _ := value.(string)
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			target.Set(reflect.ValueOf(t))
			return "", true
		}
	}
	return "an ISO 8601 time", false
}

func assignList(value any, target reflect.Value, path string) error {
	items, ok := value.([]any)
	if !ok {
		return &FieldError{path, "must be an array"}
	}
	target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	for i, item := range items {
		if err := assign(item, target.Index(i), fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return err
		}
	}
	return nil
}

func assignFields(value any, target reflect.Value, path string) error {
	members, ok := value.(map[string]any)
	if !ok {
		return &FieldError{path, "must be an object"}
	}
	for i := range target.NumField() {
		field := target.Type().Field(i)
		if field.Anonymous {
			if err := assignFields(value, target.Field(i), path); err != nil {
				return err
			}
			continue
		}
		key := field.Tag.Get("json")
		at := strings.TrimPrefix(path+"."+key, ".")
		member, present := members[key]
		if fallback, ok := field.Tag.Lookup("default"); ok && !present {
			member, _ = Parse([]byte(fallback))
		} else if !ok && member == nil {
			if canBeNil(field.Type) {
				continue
			}
			return &FieldError{at, "is required"}
		}
		if err := assign(member, target.Field(i), at); err != nil {
			if field.Tag.Get("lenient") == "" {
				return err
			}
			target.Field(i).SetZero()
		}
	}
	return nil
}

func canBeNil(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice:
		return true
	}
	return false
}
