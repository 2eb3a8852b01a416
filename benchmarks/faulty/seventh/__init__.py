"""The seventh set, written from the titles and reports of bugs drawn by lot."""
