module lineengine

go 1.21
