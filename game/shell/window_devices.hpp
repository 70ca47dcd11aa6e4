#pragma once

#include <functional>

#include "app/devices.hpp"
#include "platform/audio.hpp"
#include "platform/speech.hpp"
#include "platform/window.hpp"

namespace ferz {

/// The application's devices, through SDL or the page.
class WindowDevices final : public Devices {
public:
    WindowDevices(Executor& executor, Speaker speaker)
        : audio_(executor), speech_(executor, std::move(speaker)) {}

    void play(Cue cue, int volume_percent) override {
        constexpr std::array by_cue{Sound::Move,    Sound::Capture, Sound::Check,   Sound::LowTime,
                                    Sound::GameEnd, Sound::Success, Sound::Fanfare, Sound::Sparkle};
        audio_.play(by_cue.at(static_cast<std::size_t>(cue)), volume_percent);
    }
    bool can_speak() const override { return speech_.available(); }
    void say(const std::string& text, std::string_view language_code) override {
        speech_.say(text, language_code);
    }
    void hush() override { speech_.hush(); }

    void read_clipboard(TextAnswer answer) override;
    void write_clipboard(const std::string& text, std::function<void(bool)> worked) override {
        worked(Window::set_clipboard_text(text));
    }
    bool open_in_browser(const std::string& address) override {
        return Window::open_in_browser(address);
    }
    FileAccess file_access() const override;
    void ask_for_file(const std::string& title, const std::string& name,
                      const std::vector<std::string>& extensions, TextAnswer answer) override;
    void download(const std::string& name, const std::string& bytes) override;

    void take_board_picture(TextAnswer answer) override { wanted_picture = std::move(answer); }
    void wake() override { Window::post_event(SDL_USEREVENT); }

    /// The shell answers between frames.
    TextAnswer wanted_picture;
    /// In a browser, the page answers these with a message.
    TextAnswer wanted_clipboard;
    TextAnswer wanted_file;

private:
    Audio audio_;
    Speech speech_;
};

}  // namespace ferz
