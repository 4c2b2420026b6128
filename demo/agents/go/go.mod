module example.com/graphtck/demo

go 1.22

require example.com/graphtck/memory v0.0.0

replace example.com/graphtck/memory => ../../../clients/go
