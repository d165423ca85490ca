//go:build !linux

package main

func smallDisk() { panic("only Linux gives a process a disk of its own") }
