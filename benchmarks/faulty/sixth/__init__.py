"""The sixth set, written blind to the audit from bugs that were drawn by lot."""
