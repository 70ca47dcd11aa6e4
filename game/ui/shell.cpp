#include "ui/shell.hpp"

#include "text/spoken_move.hpp"
#include "ui/commentary.hpp"
#include "ui/play/new_game_page.hpp"
#include "ui/play/play_page.hpp"
#include "ui/settings_page.hpp"
#include "ui/store_text.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;

constexpr Millis save_retry_interval = 10s;
constexpr int window_icon_size = 128;

Sound sound_of(const Position& before, Move move) {
    if (before.after(move).in_check()) {
        return Sound::Check;
    }
    return before.is_capture(move) ? Sound::Capture : Sound::Move;
}

}  // namespace

Shell::Shell(Window& window, const FontFiles& fonts, ShellOptions options, Instant now)
    : window_(window),
      imgui_(fonts),
      sprites_(fonts.bold),
      data_folder_(std::move(options.data_folder)),
      settings_file_(data_folder_),
      settings_(settings_file_.load()),
      random_(options.seed),
      now_(now),
      last_frame_(now),
      computer_([] { Window::post_event(SDL_USEREVENT); }) {
    settings_.language = options.language ? options.language : settings_.language;
    if (!fonts.has_figurines && settings_.letters == PieceLetters::Figurines) {
        settings_.letters = PieceLetters::English;
    }
    saved_settings_ = settings_;
    apply_settings();
    if (!fonts.has_figurines) {
        notify({missing_font_text(language_, symbol_font), Tone::Warning});
    }
    fit_window();
    window_.set_icon(sprites_.picture("icons/ferz.svg", window_icon_size));

    add<Commentary>();
    new_game_page_ = &add<NewGamePage>();
    page_ = &add<PlayPage>(*new_game_page_);
    set_tab_page(Tab::Play, *page_);
    set_tab_page(Tab::Settings, add<SettingsPage>());
    add_features(*this);
}

void Shell::close() {
    send(command::Pause{});
    computer_.leave();
    for (const auto& feature : features_) {
        feature->on_quit();
    }
    next_settings_save_ = now_;
    save_settings();
}

void Shell::open_file(const std::string& path) {
    for (const auto& feature : features_) {
        feature->on_dropped_file(path);
    }
}

void Shell::send(const Command& command) {
    publish(game_.apply(command, now_));
}

void Shell::open_game(GameRecord record, GameMode mode) {
    // The game that leaves is stored with its clocks as they stand.
    if (has_game_ && game_.record().is_timed()) {
        send(command::Pause{});
    }
    computer_.leave();
    computer_held_ = false;
    board_.reset();
    unheard_events_.clear();
    game_ = LiveGame(std::move(record), mode);
    has_game_ = true;
    if (const std::optional<Color> side = game_.record().computer_side(); side && game_.is_on()) {
        applied_settings_.rating = settings_.rating = game_.record().players[*side].rating;
    }
    show(Tab::Play);
    publish({{GameEvent::Kind::Started, game_.tip()}});
}

void Shell::offer_game_from(GameTree start) {
    new_game_page_->open(std::move(start));
}

std::optional<Move> Shell::try_move(const Position& position, MoveAttempt attempt) {
    const auto move = ferz::try_move(position, attempt);
    if (!move) {
        notify(refusal_notice(language_, position, move.error()));
        return std::nullopt;
    }
    return *move;
}

void Shell::announce(const Position& before, Move move) {
    play_sound(sound_of(before, move));
    speak(spoken_move(language_, before, move));
}

void Shell::speak(const std::string& text) {
    if (settings_.speak_moves) {
        speech_.say(text, language_code(language_.id()));
    }
}

void Shell::notify(Notice notice) {
    speak(notice.text);
    notices_.post(std::move(notice));
    wake_in(0ms);
}

std::string Shell::board_png() {
    const Rect& board = layout_.board;
    const SDL_Rect area{static_cast<int>(board.x), static_cast<int>(board.y),
                        static_cast<int>(board.width), static_cast<int>(board.height)};
    return painter_.canvas() != nullptr ? encode_png(*painter_.canvas(), area) : "";
}

void Shell::wake_in(Millis delay) {
    next_refresh_ = std::min(next_refresh_.value_or(Instant::max()), now_ + delay);
}

void Shell::show(Tab tab) {
    if (Page* page = tab_pages_.at(static_cast<std::size_t>(tab))) {
        show(tab, *page);
    }
}

void Shell::show(Tab tab, Page& page) {
    if (page_ != &page) {
        notices_.drop_passing();
        board_.reset();
    }
    tab_ = tab;
    page_ = &page;
    page.on_shown();
    wake_in(0ms);
}

void Shell::draw_slot(Slot slot) {
    if (slot == Slot::Notices) {
        page_placed_notices_ = true;
        notices_.draw(ui_);
    }
    for (const auto& feature : features_) {
        ImGui::PushID(feature.get());
        feature->draw_slot(slot);
        ImGui::PopID();
    }
}

void Shell::set_tab_page(Tab tab, Page& page) {
    tab_pages_.at(static_cast<std::size_t>(tab)) = &page;
}

void Shell::adopt(std::unique_ptr<Feature> feature) {
    features_.push_back(std::move(feature));
}

void Shell::publish(const GameEvents& events) {
    unheard_events_.insert(unheard_events_.end(), events.begin(), events.end());
    // A feature may send a command while it hears an event; everyone still hears all in order.
    if (std::exchange(publishing_, true)) {
        return;
    }
    while (!unheard_events_.empty()) {
        const GameEvent event = unheard_events_.front();
        unheard_events_.pop_front();
        using Kind = GameEvent::Kind;
        const bool by_computer = event.kind == Kind::Moved && game_.is_on() &&
                                 game_.record().computer_side() == event.side;
        const bool moment_has_passed = event.kind == Kind::Moved || event.kind == Kind::Browsed ||
                                       event.kind == Kind::TakenBack ||
                                       event.kind == Kind::Started || event.kind == Kind::Ended;
        // The computer's reply leaves time to read words, but marks on the board would be stale.
        if (moment_has_passed && !page_has_board_ && (!by_computer || !notices_.marks().empty())) {
            notices_.drop_passing();
        }
        for (const auto& feature : features_) {
            feature->on_game_event(event);
        }
        wake_in(0ms);
    }
    publishing_ = false;
}

void Shell::attend_computer() {
    std::vector<Command> replies;
    do {
        replies = computer_.attend(game_, now_,
                                   {settings_.human_pause, settings_.engine, computer_held_});
        for (const Command& reply : replies) {
            send(reply);
        }
    } while (!replies.empty());
    if (const std::optional<EngineFailure> failure = computer_.take_failure()) {
        notify(guest_opponent_notice(*this, *failure));
    }
}

void Shell::apply_settings() {
    language_ = Language(settings_.language.value_or(language_from_environment()));
    window_.set_title(language_.tr("Ferz — chess"));
    if (settings_.full_screen != applied_settings_.full_screen) {
        window_.set_full_screen(settings_.full_screen);
    }
    if (settings_.rating != applied_settings_.rating) {
        send(command::SetLevel{settings_.rating});
    }
    applied_settings_ = settings_;
}

void Shell::save_settings() {
    // A slider is saved when it is let go, not at every step.
    if (settings_ != saved_settings_ && (!ImGui::IsAnyMouseDown() || !open_)) {
        if (now_ >= next_settings_save_ && settings_file_.save(saved_settings_, settings_)) {
            saved_settings_ = settings_;
        } else {
            next_settings_save_ =
                now_ >= next_settings_save_ ? now_ + save_retry_interval : next_settings_save_;
            wake_in(save_retry_interval);
        }
    }
    warn_of(*this, settings_file_.take_problems());
}

}  // namespace ferz
