#include "editor/view/graphics_check.hpp"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace leapwright {

std::optional<QString> displayFault() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return QCoreApplication::translate("graphics",
                                           "There is no display to open a window on. Start this from a desktop "
                                           "session, or log in with \"ssh -X\". To check, simulate or convert levels "
                                           "with no display, use leapwright-cli.");
    }
#endif
    return std::nullopt;
}

std::jthread loadGraphicsDriver() {
    return std::jthread([] { QOpenGLContext().create(); });
}

std::optional<QString> openGlFault() {
    const QString platform = QGuiApplication::platformName();
    if (platform == "offscreen" || platform == "minimal" || platform == "vnc" || platform == "linuxfb") {
        return QCoreApplication::translate("graphics",
                                           "Qt's \"%1\" platform cannot show OpenGL. Unset QT_QPA_PLATFORM, and where "
                                           "there is no display, start this with xvfb-run.")
            .arg(platform);
    }
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 2 ||
        !QOpenGLFramebufferObject::hasOpenGLFramebufferBlit()) {
        return QCoreApplication::translate(
            "graphics",
            "OpenGL 2 with framebuffer copies is not available. Install your graphics card's driver, or Mesa's "
            "software one (on Debian: sudo apt install libgl1-mesa-dri) and set "
            "LIBGL_ALWAYS_SOFTWARE=1.");
    }
    return std::nullopt;
}

} // namespace leapwright
