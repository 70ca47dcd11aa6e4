#pragma once

#include <string>

namespace ferz {

/// How often and how soon a level mates from far ahead, against a club player who never resigns.
void print_finishes(int rating, int games);

/// How a level fares in the standard won and drawn endings against a UCI engine. False if that
/// fails.
bool print_endings(int rating, int games, const std::string& engine);

/// How often people and the opponent take a mate in one in the test games. False for a bad table.
bool print_mates_taken(const std::string& table);

}  // namespace ferz
