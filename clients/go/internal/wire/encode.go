// Package wire reads and writes the JSON of the bridge protocol. Where encoding/json would
// round, replace or guess, it returns an error.
package wire

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

const maxDepth = 256

var errInvalidUTF8 = errors.New("text is not valid UTF-8")

// A FieldError blames one member of a request or a reply.
type FieldError struct {
	Field   string
	Problem string
}

func (e *FieldError) Error() string { return e.Field + ": " + e.Problem }

// Params are the arguments of one call, by their names in the protocol.
type Params map[string]any

// With adds the fields of the options struct that are set. The pointer may be nil.
func (p Params) With(options any) Params {
	fields := reflect.Indirect(reflect.ValueOf(options))
	for i := 0; fields.IsValid() && i < fields.NumField(); i++ {
		if field := fields.Field(i); !field.IsZero() {
			p[fields.Type().Field(i).Tag.Get("json")] = field.Interface()
		}
	}
	return p
}

// Encode writes a request body, or says which argument JSON cannot hold.
func (p Params) Encode() ([]byte, *FieldError) {
	body := []byte{'{'}
	for name, value := range p {
		encoded, err := encode(value)
		if err != nil {
			return nil, &FieldError{name, err.Error()}
		}
		if len(body) > 1 {
			body = append(body, ',')
		}
		body = fmt.Appendf(body, "%q:%s", name, encoded)
	}
	return append(body, '}'), nil
}

func encode(value any) ([]byte, error) {
	value, err := exact(reflect.ValueOf(value), 0)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	// Custom marshalers, such as json.RawMessage, write their own text.
	return encoded, checkText(encoded)
}

// exact returns a value that json.Marshal will write without loss.
func exact(v reflect.Value, depth int) (any, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("nested more than %d levels deep", maxDepth)
	}
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if !v.IsValid() || !v.CanInterface() {
		return nil, nil
	}
	if v.CanAddr() && marshalsItself(v.Addr()) {
		return v.Addr().Interface(), nil
	}
	if marshalsItself(v) {
		return v.Interface(), nil
	}
	switch v.Kind() {
	case reflect.String:
		if !utf8.ValidString(v.String()) {
			return nil, errInvalidUTF8
		}
	case reflect.Float64:
		return exactFloat(v.Float()), nil
	case reflect.Pointer:
		return exact(v.Elem(), depth+1)
	case reflect.Slice, reflect.Array:
		return exactList(v, depth)
	case reflect.Map:
		return exactMap(v, depth)
	case reflect.Struct:
		return v.Interface(), checkFields(v, depth)
	}
	return v.Interface(), nil
}

func marshalsItself(v reflect.Value) bool {
	switch v.Interface().(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return true
	}
	return false
}

// exactFloat keeps a float from being read as an integer of another value.
func exactFloat(f float64) any {
	switch {
	case f == 0 && math.Signbit(f):
		return json.Number("-0.0")
	case math.Abs(f) >= 1<<53 && !math.IsInf(f, 0):
		return json.Number(strconv.FormatFloat(f, 'e', -1, 64))
	}
	return f
}

func exactList(v reflect.Value, depth int) (any, error) {
	if v.Len() == 0 || v.Type().Elem().Kind() == reflect.Uint8 {
		return v.Interface(), nil
	}
	items := make([]any, v.Len())
	for i := range items {
		var err error
		if items[i], err = exact(v.Index(i), depth+1); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func exactMap(v reflect.Value, depth int) (any, error) {
	if v.IsNil() {
		return nil, nil
	}
	anyType := reflect.TypeFor[any]()
	members := reflect.MakeMapWithSize(reflect.MapOf(v.Type().Key(), anyType), v.Len())
	for entry := v.MapRange(); entry.Next(); {
		if _, err := exact(entry.Key(), depth+1); err != nil {
			return nil, err
		}
		item, err := exact(entry.Value(), depth+1)
		if err != nil {
			return nil, err
		}
		members.SetMapIndex(entry.Key(), reflect.ValueOf(&item).Elem())
	}
	return members.Interface(), nil
}

// checkFields only checks a struct's text, since its tags are for encoding/json to interpret.
func checkFields(v reflect.Value, depth int) error {
	for _, field := range reflect.VisibleFields(v.Type()) {
		value, err := v.FieldByIndexErr(field.Index)
		if err != nil || field.Anonymous || field.Tag.Get("json") == "-" {
			continue
		}
		if _, err := exact(value, depth+1); err != nil {
			return err
		}
	}
	return nil
}
