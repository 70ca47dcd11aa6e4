#include "shell/board_control.hpp"

#include <utility>

#include "board/typed_letters.hpp"
#include "notation/code_points.hpp"
#include "notation/letters.hpp"
#include "notation/uci_move.hpp"
#include "text/pgn_text.hpp"
#include "text/piece_names.hpp"
#include "widgets/board_view.hpp"

namespace ferz {
namespace {

MarkColor pen_color(Uint16 held) {
    const bool first = (held & (KMOD_SHIFT | KMOD_CTRL)) != 0;
    if ((held & KMOD_ALT) != 0) {
        return first ? MarkColor::Yellow : MarkColor::Blue;
    }
    return first ? MarkColor::Red : MarkColor::Green;
}

/// Figurines cannot be typed, so with them the language decides.
PieceLetters letters_to_type(const Services& services) {
    const PieceLetters shown = services.settings().letters;
    return shown == PieceLetters::Figurines ? own_letters(services.language()) : shown;
}

}  // namespace

void BoardControl::show(BoardScene scene, const Layout& layout) {
    const bool turned = scene.bottom != scene_.bottom;
    scene_ = std::move(scene);
    layout_ = layout;
    hand_.show(scene_, {layout.board, scene_.bottom}, services_.settings().always_queen);
    animation_.show(scene_.pieces, services_.pulse.now(), std::exchange(dropped_on_, NoSquare));
    if (turned || services_.settings().reduced_motion) {
        animation_.settle();
    }
    if ((!typed_.empty() && !typed_reading()) || !layout.has_board()) {
        typed_.clear();
    }
    typed_move_waits_ = typed_move_waits_ && !typed_.empty();
}

void BoardControl::draw(Widgets& ui) {
    if (!layout_.has_board()) {
        return;
    }
    BoardScene scene = scene_;
    const std::optional<TypedReading> reading = typed_.empty() ? std::nullopt : typed_reading();
    if (reading && reading->move) {
        const Square to = reading->move->destination();
        scene.marks.push_back(arrow_mark(reading->move->from(), to, MarkColor::Blue));
    }
    const BoardGeometry geometry{layout_.board, scene.bottom};
    const BoardView view{ui,       board_palette_for(services_.settings().board_theme),
                         geometry, scene,
                         hand_,    services_.settings().show_targets};
    view.draw(animation_.pieces_at(services_.pulse.now(), geometry));
    if (reading) {
        scene.plates[scene.bottom].name.clear();
        Widgets::on_top([&] { draw_typed_move(ui, *reading); });
    }
    draw_board_surround(ui, layout_, scene);

    Widgets::on_top([&] { view.draw_carried_piece(); });
    if (animation_.is_moving(services_.pulse.now())) {
        services_.pulse.wake_in(Millis{0});
    }
}

Gesture BoardControl::on_mouse(const SDL_Event& event, Point at, Uint16 modifiers) {
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.type == SDL_MOUSEMOTION) {
        hand_.move_pointer(at);
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        if (down) {
            typed_.clear();
        }
        return noted(down ? hand_.press(at) : hand_.release(at));
    } else if (event.button.button == SDL_BUTTON_RIGHT && down) {
        return hand_.press_right(at, pen_color(modifiers));
    } else if (event.button.button == SDL_BUTTON_RIGHT) {
        return hand_.release_right(at);
    }
    return {};
}

std::optional<Gesture> BoardControl::on_key(SDL_Keycode key, bool shift) {
    const bool holds_something = !typed_.empty() || hand_.selected() != NoSquare ||
                                 hand_.cursor() != NoSquare || hand_.promoting() || scene_.premove;
    if (key == SDLK_ESCAPE && holds_something) {
        reset();
        return Gesture{.cancels_premove = true};
    }
    if (key == SDLK_RETURN && !typed_.empty()) {
        return enter_typed_move();
    }
    if (key == SDLK_RETURN && hand_.promoting() && hand_.cursor() == NoSquare) {
        return hand_.choose_promotion(Queen);
    }
    if (key == SDLK_SPACE && hand_.cursor() != NoSquare) {
        return hand_.press_cursor();
    }
    if (key == SDLK_BACKSPACE && !typed_.empty()) {
        typed_.erase_last();
        typed_move_waits_ = false;
        return Gesture{};
    }
    if (const auto position = typing_position(); key == SDLK_TAB && position && !typed_.empty()) {
        typed_.complete(*position, services_.settings().letters);
        return Gesture{};
    }
    return move_cursor(key, shift) ? std::optional(Gesture{}) : std::nullopt;
}

Gesture BoardControl::on_letter(char32_t letter, char key) {
    if (!hand_.promoting()) {
        // Typing after Enter begins another move, in place of the one that waits.
        if (std::exchange(typed_move_waits_, false)) {
            typed_.clear();
        }
        typed_.understand(letters_to_type(services_));
        typed_.type(letter, key);
    } else if (const PieceType type = promotion_typed(letter, letters_to_type(services_));
               type != NoPieceType) {
        return noted(hand_.choose_promotion(type));
    }
    return {};
}

Gesture BoardControl::take_typed_premove() {
    return typed_move_waits_ && scene_.handling == Handling::Move ? enter_typed_move() : Gesture{};
}

Square BoardControl::take_square_in_question() {
    const std::string typed = lower_case(typed_reading().value_or(TypedReading{}).text);
    typed_.clear();
    return parse_square(typed).value_or(hand_.cursor());
}

void BoardControl::reset() {
    hand_.cancel();
    typed_.clear();
}

Gesture BoardControl::noted(Gesture gesture) {
    dropped_on_ = gesture.attempt && gesture.dropped ? gesture.attempt->to : NoSquare;
    return gesture;
}

Gesture BoardControl::enter_typed_move() {
    typed_move_waits_ = scene_.handling == Handling::Premove;
    if (typed_move_waits_) {
        return {};
    }
    const TypedReading reading = typed_reading().value_or(TypedReading{});
    typed_.clear();
    const std::optional<MoveAttempt> attempt = reading.attempt();
    if (!attempt) {
        const Language& language = services_.language();
        const std::string cause = scene_.position
                                      ? describe(reading.error, *scene_.position, language)
                                      : language.tr("Type both squares of the move, like d1d4.");
        services_.notices.post({fmt::format("{}: {}", reading.text, cause), Tone::Accent});
        return {};
    }
    if (!reading.move && reading.error.cause == SanError::Cause::PromotionRequired) {
        return hand_.carry(attempt->from, attempt->to);
    }
    return {.attempt = attempt};
}

bool BoardControl::move_cursor(SDL_Keycode key, bool shift) {
    const int right = int{key == SDLK_RIGHT} - int{key == SDLK_LEFT};
    const int up = int{key == SDLK_UP} - int{key == SDLK_DOWN};
    if ((right == 0 && up == 0) || (!shift && hand_.cursor() == NoSquare)) {
        return false;
    }
    hand_.move_cursor(right, up);
    return true;
}

std::optional<Position> BoardControl::typing_position() const {
    if (scene_.handling == Handling::Premove && scene_.position) {
        Setup passed = scene_.position->setup();
        passed.side_to_move = ~passed.side_to_move;
        // After a check there is no passing; the text then waits with no preview.
        return Position::from_setup(passed).value_or(*scene_.position);
    }
    return scene_.handling == Handling::Move ? scene_.position : std::nullopt;
}

std::optional<TypedReading> BoardControl::typed_reading() const {
    if (const std::optional<Position> position = typing_position()) {
        return typed_.read(*position);
    }
    return scene_.handling == Handling::Move
               ? std::optional(typed_.read_among(scene_.kingless_moves))
               : std::nullopt;
}

void BoardControl::draw_typed_move(Widgets& ui, const TypedReading& reading) {
    const std::optional<Position> position = typing_position();
    const auto written = [&](Move move) {
        return position ? to_san(*position, move, services_.settings().letters) : to_uci(move);
    };
    std::string help;
    if (typed_move_waits_) {
        help = services_.language().tr("Will be played after the reply");
    } else if (reading.move) {
        help = services_.language().format("Enter plays {}", written(*reading.move));
    } else {
        for (const Move move : reading.completions) {
            help += written(move) + "   ";
        }
    }
    const Rect strip = layout_.bottom_strip;
    const float clock_room = scene_.plates[scene_.bottom].clock ? ui.px(144) : 0;
    const Rect box{strip.x, strip.y + ui.px(6), strip.width - clock_room, ui.px(36)};
    ui.draw_box(box, ui.palette().panel);
    ui.draw_frame(box, ui.palette().accent);
    ui.draw_icon({box.x + ui.px(20), box.centre().y}, "keyboard", ui.palette().muted);
    Point at{box.x + ui.px(40), box.y + ui.px(8)};
    ui.draw_text(at, ui.shortened(reading.text, Font::Bold, box.right() - at.x), Font::Bold,
                 ui.palette().text);
    ui.record_text(reading.text + "   " + help, box);
    at.x += std::max(ui.px(64), ui.measure(reading.text, Font::Bold).x + ui.px(16));
    ui.draw_text(at, ui.shortened(help, Font::Body, box.right() - at.x - ui.px(8)), Font::Body,
                 ui.palette().muted);
}

}  // namespace ferz
