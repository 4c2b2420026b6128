// A shim that lets graphtck judge an engine written in Go, through the line protocol.
// Keep this file, and replace the toy in engine.go with calls to your own engine.
//
//	graphtck cypher --start "go run -C examples/line-engine ." --only expressions/literals
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"strconv"
	"strings"
)

type object = map[string]any

type request struct {
	Op         string `json:"op"`
	Query      string `json:"query"`
	Parameters object `json:"parameters"`
}

func main() {
	requests := json.NewDecoder(os.Stdin)
	requests.UseNumber() // A float64 cannot hold every 64-bit integer.
	// Encode writes one line, unbuffered. Logs must go to standard error.
	replies := json.NewEncoder(os.Stdout)
	graph := &Graph{}
	for {
		var next request
		if err := requests.Decode(&next); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		if err := replies.Encode(answer(graph, next)); err != nil {
			log.Fatal(err)
		}
	}
}

func answer(graph *Graph, asked request) object {
	switch asked.Op {
	case "hello":
		return object{"protocol": 1, "name": "toy", "version": "1.0", "snapshots": true}
	case "reset":
		*graph = Graph{}
		return object{}
	case "run":
		return run(graph, asked)
	case "snapshot":
		nodes := []object{}
		for _, node := range graph.Nodes {
			nodes = append(nodes, encodeNode(node))
		}
		return object{"nodes": nodes, "relationships": []object{}}
	}
	return object{"unsupported": "the request " + asked.Op}
}

func run(graph *Graph, asked request) object {
	columns, rows, err := graph.Run(asked.Query, mapValues(asked.Parameters, decode))
	switch failure := err.(type) {
	case nil:
		encoded := [][]any{}
		for _, row := range rows {
			encoded = append(encoded, mapItems(row, encode))
		}
		return object{"columns": columns, "rows": encoded}
	case Unsupported:
		return object{"unsupported": string(failure)}
	case CompileError:
		return object{"error": object{
			"type": failure.Type, "phase": "compile time", "message": failure.Message,
		}}
	}
	return object{"error": object{"message": err.Error()}}
}

// encode turns one of the engine's values into one of the protocol's.
func encode(value any) any {
	switch value := value.(type) {
	case float64:
		// Go would write 1.0 as 1, which is an integer, and cannot write NaN or Inf.
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return object{"float": strings.TrimPrefix(fmt.Sprint(value), "+")}
		}
		return object{"float": value}
	case []any:
		return mapItems(value, encode)
	case object:
		return object{"map": mapValues(value, encode)}
	case Node:
		return object{"node": encodeNode(value)}
	}
	return value
}

func encodeNode(node Node) object {
	return object{"id": node.ID, "labels": node.Labels, "properties": object{}}
}

// decode turns the value of a parameter into one of the engine's.
func decode(value any) any {
	switch value := value.(type) {
	case json.Number:
		integer, _ := value.Int64()
		return integer
	case []any:
		return mapItems(value, decode)
	case object:
		if entries, isMap := value["map"].(object); isMap {
			return mapValues(entries, decode)
		}
		float, _ := strconv.ParseFloat(fmt.Sprint(value["float"]), 64)
		return float
	}
	return value
}

func mapItems(items []any, convert func(any) any) []any {
	converted := []any{}
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

func mapValues(entries object, convert func(any) any) object {
	converted := object{}
	for key, item := range entries {
		converted[key] = convert(item)
	}
	return converted
}
