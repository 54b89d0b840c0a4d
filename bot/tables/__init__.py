"""Lobbies, seats, rights and clocks. Applies a request and stores it; knows no aiogram."""
