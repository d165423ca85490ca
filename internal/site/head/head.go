// Package head holds what the build writes into the head of every page, and the
// server and the exporter rely on.
package head

import "regexp"

// Policy is the content security policy. It allows the site's own files, its
// WebAssembly, and images that the page draws itself. It has no frame-ancestors,
// so another page may embed the game.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' data: blob:; " + Connections + "; worker-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// Connections is the part of the policy that a live server on another site is added to.
const Connections = "connect-src 'self'"

// Seal finds the hash at the end of a page, by which the service worker knows it.
var Seal = regexp.MustCompile(`<template data-seal="(\w+)">`)

// Generator marks a page as ours, so that a later export may replace it. It must
// never change.
const Generator = `<meta name="generator" content="Morris">`

// Unlisted marks a page that is not for search engines: an invitation.
const Unlisted = `<meta name="robots" content="noindex">`

// Tags are the elements to add to a page. A static host sends no headers of
// ours, so the policy is among them.
const Tags = `<meta http-equiv="Content-Security-Policy" content="` + Policy + `">` + "\n" + Generator
