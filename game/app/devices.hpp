#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ferz {

/// An occasion for a sound.
enum class Cue { Move, Capture, Check, LowTime, GameEnd, Success };

/// All that the application asks of the machine's devices. The window has the real ones.
class Devices {
public:
    Devices() = default;
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    virtual ~Devices() = default;

    virtual void play(Cue cue, int volume_percent) = 0;
    virtual bool can_speak() const = 0;
    virtual void say(const std::string& text, std::string_view language_code) = 0;
    /// Cuts off what is being said, and drops what waits to be.
    virtual void hush() = 0;
    virtual std::string clipboard_text() = 0;
    virtual bool set_clipboard_text(const std::string& text) = 0;
    virtual bool open_in_browser(const std::string& address) = 0;
    /// Where it has none, a file is chosen in the side panel.
    virtual bool has_file_dialog() const = 0;
    /// With a `name` to suggest it asks where to save, otherwise what to open.
    virtual std::optional<std::string> run_file_dialog(
        const std::string& title, const std::string& name,
        const std::vector<std::string>& extensions) = 0;

    /// The board as it was last drawn, as the bytes of a PNG file.
    virtual std::string board_png() = 0;
    /// Asks for an update soon. Any thread may call it.
    virtual void wake() = 0;
};

}  // namespace ferz
