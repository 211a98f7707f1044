"""Recording a family's own names and voices."""
