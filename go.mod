module example.com/morris

go 1.26
