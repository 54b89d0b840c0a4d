"""What is stored or counted for operators."""
