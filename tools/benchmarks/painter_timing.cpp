// The processor time that our painter and SDL_Renderer take over the same frames of the real
// interface. It needs a display of 3840x2160, and includes the accelerated renderer if there is
// one.

#include <cstdio>
#include <ctime>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

#include "shell/shell.hpp"

namespace {

using namespace ferz;

constexpr int frames = 20;

/// Draws a frame as Dear ImGui's own backend for SDL_Renderer does.
class RendererPainter {
public:
    explicit RendererPainter(SDL_Renderer* renderer) : renderer_(renderer, SDL_DestroyRenderer) {}

    void paint(const ImDrawData& frame, SDL_Rect area) {
        for (int index = 0; index < frame.CmdListsCount; ++index) {
            const ImDrawList& list = *frame.CmdLists[index];
            for (const ImDrawCmd& command : list.CmdBuffer) {
                draw(list, command, area);
            }
        }
        SDL_RenderPresent(renderer_.get());
    }

private:
    void draw(const ImDrawList& list, const ImDrawCmd& command, SDL_Rect area) {
        const ImVec4& box = command.ClipRect;
        SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                      static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
        if (command.ElemCount == 0 || SDL_IntersectRect(&clip, &area, &clip) == SDL_FALSE) {
            return;
        }
        SDL_Texture*& texture = textures_[surface_of(command.GetTexID())];
        if (texture == nullptr) {
            texture = SDL_CreateTextureFromSurface(renderer_.get(), surface_of(command.GetTexID()));
        }
        const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderSetClipRect(renderer_.get(), &clip);
        if (SDL_RenderGeometryRaw(renderer_.get(), texture, &first.pos.x, stride,
                                  reinterpret_cast<const SDL_Color*>(&first.col), stride,
                                  &first.uv.x, stride,
                                  list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                                  list.IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx)) != 0) {
            throw std::runtime_error(SDL_GetError());
        }
    }

    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_;
    /// The renderer frees them.
    std::map<SDL_Surface*, SDL_Texture*> textures_;
};

/// A game in its middle, with a piece in the player's hand.
class DragScene {
public:
    DragScene(Window& window, const std::string& folder)
        : shell_(window, find_font_files(), executor_,
                 {.versus = Versus::Human, .data_folder = folder}, now_) {
        for (const MoveAttempt move :
             {MoveAttempt{E2, E4}, {E7, E5}, {G1, F3}, {B8, C6}, {F1, C4}, {G8, F6}}) {
            shell_.app().game.send(command::Play{move});
        }
        next_frame();
        const Point queen = BoardGeometry{shell_.layout().board}.centre_of(D1);
        SDL_Event press{};
        press.button = {.type = SDL_MOUSEBUTTONDOWN,
                        .button = SDL_BUTTON_LEFT,
                        .x = static_cast<int>(queen.x),
                        .y = static_cast<int>(queen.y)};
        shell_.handle(press, now_);
    }

    const ImDrawData& next_frame() {
        const Rect board = shell_.layout().board;
        const float share = static_cast<float>(++step_) / 100;
        SDL_Event motion{};
        motion.motion = {.type = SDL_MOUSEMOTION,
                         .x = static_cast<int>(board.centre().x + share * board.width),
                         .y = static_cast<int>(board.centre().y)};
        now_.steady += std::chrono::seconds(1);
        shell_.handle(motion, now_);
        shell_.refresh(now_);
        return *ImGui::GetDrawData();
    }

private:
    Moment now_ = this_moment();
    Executor executor_;
    Shell shell_;
    int step_ = 0;
};

void compare_at(WindowSize size, const std::string& folder) {
    Window window = Window::open(size).value();
    DragScene scene(window, folder);
    const SDL_Rect whole{0, 0, size.width, size.height};
    const Surface canvas(
        SDL_CreateRGBSurfaceWithFormat(0, whole.w, whole.h, 32, SDL_PIXELFORMAT_RGB888));
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> second_window(
        SDL_CreateWindow("", 0, 0, whole.w, whole.h, 0), SDL_DestroyWindow);
    Painter fresh;
    Painter thrifty;
    SDL_Rect changed{};
    RendererPainter software(SDL_CreateSoftwareRenderer(canvas.get()));
    SDL_Renderer* const accelerated_renderer =
        SDL_CreateRenderer(second_window.get(), -1, SDL_RENDERER_ACCELERATED);
    RendererPainter accelerated(accelerated_renderer);

    struct Contender {
        const char* name;
        std::function<void(const ImDrawData&)> paint;
        std::clock_t spent = 0;
    };
    std::vector<Contender> contenders{
        {"whole frame, ours",
         [&](const ImDrawData& frame) {
             fresh.forget();
             fresh.paint(frame);
         }},
        {"whole frame, SDL's software renderer",
         [&](const ImDrawData& frame) { software.paint(frame, whole); }},
        {"drag, ours", [&](const ImDrawData& frame) { changed = thrifty.paint(frame).value(); }},
        {"drag, SDL's, told what changed",
         [&](const ImDrawData& frame) { software.paint(frame, changed); }}};
    if (accelerated_renderer != nullptr) {
        contenders.push_back({"whole frame, SDL's accelerated renderer",
                              [&](const ImDrawData& frame) { accelerated.paint(frame, whole); }});
    }
    // The first two frames make the textures.
    for (int number = -2; number < frames; ++number) {
        const ImDrawData& frame = scene.next_frame();
        for (Contender& contender : contenders) {
            const std::clock_t start = std::clock();
            contender.paint(frame);
            contender.spent += number >= 0 ? std::clock() - start : 0;
        }
    }
    for (const Contender& contender : contenders) {
        fmt::print("{}x{}  {:40} {:7.2f} ms\n", size.width, size.height, contender.name,
                   static_cast<double>(contender.spent) * 1000 / CLOCKS_PER_SEC / frames);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        throw std::runtime_error("usage, with a display: painter_timing SCRATCH_FOLDER");
    }
    compare_at({1920, 1080}, argv[1]);
    compare_at({3840, 2160}, argv[1]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
