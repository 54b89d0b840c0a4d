"""What both front ends show and take in: screens, choices, wording and pictures."""
