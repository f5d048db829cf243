"""The forms of an import: the upload, and what a director can choose in its preview."""
