#include "ui/play/new_game_page.hpp"

#include <algorithm>
#include <array>

#include "ui/play/new_game.hpp"

namespace ferz {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::array<TimeControl, 6> time_presets{{
    {minutes(1), seconds(0)},
    {minutes(3), seconds(2)},
    {minutes(5), seconds(3)},
    {minutes(10), seconds(0)},
    {minutes(15), seconds(10)},
    {minutes(30), seconds(0)},
}};

void draw_custom_time(Widgets& ui, const Language& language, TimeControl& time) {
    int base = static_cast<int>(time.base / minutes(1));
    int increment = static_cast<int>(time.increment / seconds(1));
    if (ui.slider(language.tr("Minutes each"), std::to_string(base), base, {1, 120, 1})) {
        time.base = minutes(base);
    }
    if (ui.slider(language.tr("Seconds added a move"), std::to_string(increment), increment,
                  {0, 60, 1})) {
        time.increment = seconds(increment);
    }
}

}  // namespace

void NewGamePage::open(std::optional<GameTree> start) {
    given_start_ = std::move(start);
    Settings& settings = app_.settings();
    custom_time_ = settings.time && std::ranges::count(time_presets, *settings.time) == 0;
    if (given_start_) {
        const Color to_move = given_start_->position(given_start_->line_end()).side_to_move();
        settings.side = to_move == White ? SideChoice::White : SideChoice::Black;
    }
    app_.show(Tab::Play, *this);
}

void NewGamePage::draw() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.back_heading(language.tr("New game"))) {
        app_.show(Tab::Play);
    }
    ui.scroll_with_footer(
        "form",
        [&] {
            draw_players();
            draw_clock_choice();
            draw_start_choice();
            app_.draw_slot(Slot::NewGame);
        },
        [&] {
            if (ui.button(language.tr("Start the game"), ButtonKind::Primary)) {
                begin_game();
            }
        });
}

std::optional<BoardScene> NewGamePage::scene() {
    Settings settings = app_.settings();
    settings.side = settings.side == SideChoice::Random ? SideChoice::White : settings.side;
    const GameRecord game = new_game(settings, start(), 0);
    return scene_of(game.tree.position(game.tree.line_end()), Handling::Locked, game.bottom);
}

bool NewGamePage::on_shortcut(Shortcut shortcut) {
    if (shortcut.key != SDLK_RETURN || !app_.is_shown(*this)) {
        return false;
    }
    begin_game();
    return true;
}

void NewGamePage::draw_players() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();
    ui.choice_of("versus", {language.tr("With the computer"), language.tr("With a friend")},
                 settings.versus);
    if (settings.versus == Versus::Human) {
        ui.section(language.tr("Players"));
        ui.text_field("white", language.tr("Who plays White"), settings.white_name);
        ui.text_field("black", language.tr("Who plays Black"), settings.black_name);
        ui.toggle(language.tr("Turn the board after each move"), settings.turn_board);
        return;
    }
    ui.choice_of("side",
                 {language.tr_in("play as", "White"), language.tr_in("play as", "Black"),
                  language.tr_in("play as", "Random")},
                 settings.side);
    ui.gap();
    app_.draw_slot(Slot::Level);
}

void NewGamePage::draw_clock_choice() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    std::optional<TimeControl>& time = app_.settings().time;
    std::vector<std::string> labels{language.tr_in("clock", "None")};
    int chosen = 0;
    for (const TimeControl& preset : time_presets) {
        chosen = time == preset ? static_cast<int>(labels.size()) : chosen;
        labels.push_back(time_control_text(preset));
    }
    const int custom = static_cast<int>(labels.size());
    labels.emplace_back(language.tr_in("clock", "Other"));
    chosen = custom_time_ ? custom : chosen;

    ui.section(language.tr("Clock"));
    if (ui.choice("clock", {labels.begin(), labels.end()}, chosen)) {
        custom_time_ = chosen == custom;
        if (custom_time_) {
            time = time.value_or(time_presets.back());
        } else {
            time = chosen == 0 ? std::nullopt : std::optional(time_presets.at(chosen - 1));
        }
    }
    if (time && custom_time_) {
        draw_custom_time(ui, language, *time);
    } else if (time) {
        std::string words =
            language.plural("{} minute each", "{} minutes each", time->base / minutes(1));
        if (time->increment > seconds(0)) {
            words = language.plural("{1}, and {0} second more for every move",
                                    "{1}, and {0} seconds more for every move",
                                    time->increment / seconds(1), words);
        }
        ui.caption(words);
    }
}

void NewGamePage::draw_start_choice() {
    if (given_start_) {
        return;
    }
    bool shuffled = chess960_number_.has_value();
    app_.ui().gap();
    if (app_.ui().toggle(app_.language().tr("Chess960: shuffle the pieces"), shuffled)) {
        chess960_number_.reset();
        if (shuffled) {
            chess960_number_ = static_cast<int>(app_.random() % chess960_start_count);
        }
    }
}

GameTree NewGamePage::start() const {
    return given_start_.value_or(
        GameTree(chess960_number_ ? Position::chess960(*chess960_number_) : Position::start()));
}

void NewGamePage::begin_game() {
    app_.open_game(new_game(app_.settings(), start(), app_.random()), GameMode::Play);
    app_.send(command::Resume{});
    chess960_number_.reset();
}

}  // namespace ferz
