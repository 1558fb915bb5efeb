### A teacher's own exercises: the editor, the import, worksheets and the projector.
