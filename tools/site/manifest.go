package main

import "encoding/json"

// manifests adds a web app manifest for each language.
func (b *build) manifests() (err error) {
	for _, l := range b.languages {
		b.files[l.Manifest()], err = json.Marshal(object{
			"lang": l.Tag, "name": l.messages["title"], "short_name": l.messages["site.shortName"], "description": l.messages["description"],
			"start_url": l.Home(), "scope": "./", "display": "standalone", "background_color": "#efe6d6", "theme_color": "#efe6d6",
			"categories": []string{"games", "education"},
			"icons": []object{
				{"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
				{"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
				{"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
			},
		})
		if err != nil {
			return err
		}
	}
	return nil
}
