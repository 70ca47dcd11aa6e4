#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "opponent/levels.hpp"

namespace ferz {

/// Which way a character's choice leans.
enum class Temperament : std::uint8_t {
    /// No leaning, as at a plain level.
    Even,
    PushesPawns,
    HopsKnights,
    Retreats,
    BringsQueenOut,
    GivesChecks,
    SitsTight,
    GrabsPawns,
    PlaysGambits,
    AttacksKing,
    Trades,
    Cramps,
};

/// A character: an opponent with a face. Its name and portrait are found by its id.
struct Character {
    /// A lasting name, for files and for UCI.
    std::string_view id;
    int rating = default_rating;
    Temperament temperament = Temperament::Even;

    bool operator==(const Character&) const = default;
};

/// The ladder, weakest first.
inline constexpr auto all_characters = std::to_array<Character>({
    {"mouse", lowest_rating, Temperament::PushesPawns},
    {"frog", 400, Temperament::HopsKnights},
    {"hare", 600, Temperament::Retreats},
    {"rooster", 800, Temperament::BringsQueenOut},
    {"goat", 1000, Temperament::GivesChecks},
    {"hedgehog", 1200, Temperament::SitsTight},
    {"wolf", 1400, Temperament::GrabsPawns},
    {"fox", 1600, Temperament::PlaysGambits},
    {"bear", 1800, Temperament::AttacksKing},
    {"cat", 2000, Temperament::Trades},
    {"raven", 2300, Temperament::Cramps},
    {"firebird", full_strength_rating, Temperament::Even},
});

constexpr std::optional<Character> character_with_id(std::string_view id) {
    for (const Character& character : all_characters) {
        if (character.id == id) {
            return character;
        }
    }
    return std::nullopt;
}

}  // namespace ferz
