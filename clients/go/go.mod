module example.com/graphtck/memory

go 1.22
