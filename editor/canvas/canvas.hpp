#pragma once

#include "editor/document/document.hpp"
#include "editor/view/level_view.hpp"
#include "editor/view/play_session.hpp"

namespace leapwright {

class Navigator;
class ToolBox;
struct Pointer;

/// A document's level on screen: it hands the pointer to the current tool, pans, zooms and plays.
/// The mouse edits during play too, and every edit reaches the run at once.
class Canvas : public LevelView {
    Q_OBJECT

public:
    /// The depth of the selection and its handles. Overlays of a lower one lie beneath them.
    static constexpr int toolDepth = 500;
    /// A drag of this format acts as the pointer of the place tool, and its drop as a click.
    static constexpr auto placingFormat = "application/x-leapwright-placing";

    /// The document must outlive the canvas.
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    Document& document() const { return document_; }
    ToolBox& tools() const { return *tools_; }
    /// For its signals, its run and its settings. Start and stop it through the canvas.
    PlaySession& session() const { return *session_; }

    void play();
    /// From the middle of the view if the pointer is elsewhere, and at the document's clock.
    void playFromPointer();
    /// Goes on from `run`, which `soFar` led to from `origin`: by default, from the level's start.
    void playFrom(RunState run, Replay soFar, std::optional<RunState> origin = {});
    /// Lets the replay press the keys.
    void watch(Replay replay, std::optional<RunState> origin = {});
    void setPaused(bool paused);
    void restart();
    void stop();
    /// Also while paused or finished.
    bool isPlaying() const { return session_->isActive(); }
    bool isPaused() const { return session_->state() == PlaySession::State::Paused; }

    /// In the level's pixels; nothing while the pointer is off the canvas.
    std::optional<Vec2> pointerPlace() const;
    /// The objects that are being moved, resized or drawn just now.
    std::span<const ObjectId> draggedObjects() const;
    bool isDragging() const override;

    /// About the pointer, or else the middle.
    void zoomTo(double zoom);
    /// As large as fits.
    void frame(const Box& box);
    void centreOn(Vec2 place);
    /// Brings the box to the middle, zooming out only if it would not fit.
    void reveal(const Box& box);
    /// The view that a level opens with: all of a small one, or the start of a large one.
    void showOpeningView();

signals:
    /// Play began, paused, went on, finished or stopped.
    void playChanged();
    /// `pointerPlace` is different, as the pointer or the view moved.
    void pointerMoved();
    /// `isDragging` is different.
    void dragChanged();
    /// Something to tell the designer, such as why a tool did nothing.
    void noticed(const QString& text);
    /// A right click or the menu key, at a place on the screen.
    void menuRequested(const QPoint& place);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLevel();
    void showClock();
    void tellViewpoint();
    Pointer pointerFor(Qt::MouseButton button) const;
    void pointAt(QPointF point, Qt::KeyboardModifiers modifiers);
    void repoint();
    void afterTools();
    void showMenu(const QPoint& place);
    bool moveByArrow(const QKeyEvent& event);
    void pressByKey(const QKeyEvent& event);

    Document& document_;
    std::unique_ptr<ToolBox> tools_;
    std::unique_ptr<PlaySession> session_;
    std::unique_ptr<Navigator> navigator_;
    /// In widget pixels.
    std::optional<QPointF> point_;
    Qt::KeyboardModifiers modifiers_;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    /// Until the designer moves the view, it follows the widget's size.
    std::optional<ViewCamera> openingView_;
    bool wasDragging_ = false;
    bool arrowEdits_ = false;
    bool inMenu_ = false;
    bool repointing_ = false;
};

} // namespace leapwright
