// This program uses the rules as any other would, and prints two of their errors.
package main

import (
	"fmt"

	"example.com/morris"
)

func main() {
	_, err := morris.Six.ParsePoint("g7")
	fmt.Println(err)
	fmt.Println(morris.ErrOccupied)
}
