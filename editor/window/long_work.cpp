#include "editor/window/long_work.hpp"

#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QThreadPool>
#include <QTimer>
#include <QVBoxLayout>

namespace leapwright {
namespace {

constexpr int unnoticedMilliseconds = 300;

struct RunningWork {
    WorkProgress progress;
    QSemaphore done;
};

class WorkDialog : public QDialog {
public:
    WorkDialog(QWidget* parent, const QString& title, OnCancel onCancel, RunningWork& work)
        : QDialog(parent), onCancel_(onCancel), work_(work) {
        setObjectName("progress");
        setMinimumWidth(360);
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(title);
        auto* bar = new QProgressBar;
        bar->setAccessibleName(title);
        bar->setRange(0, 0);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 18, 18, 14);
        layout->setSpacing(12);
        layout->addWidget(label);
        layout->addWidget(bar);
        if (onCancel != OnCancel::NotOffered) {
            auto* cancel = new QPushButton(QDialog::tr("Cancel"));
            layout->addWidget(cancel, 0, Qt::AlignRight);
            connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        }

        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [this, bar] {
            if (const double share = work_.progress.share; share >= 0) {
                bar->setRange(0, 1000);
                bar->setValue(static_cast<int>(share * 1000));
            }
            if (work_.done.available() > 0) {
                accept();
            }
        });
        poll->start(20);
    }

    void reject() override {
        work_.progress.cancelled = onCancel_ != OnCancel::NotOffered;
        if (onCancel_ == OnCancel::LeaveWork) {
            QDialog::reject();
        }
    }

private:
    OnCancel onCancel_;
    RunningWork& work_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& title, OnCancel onCancel,
                     std::function<void(WorkProgress&)> work) {
    const auto running = std::make_shared<RunningWork>();
    // On a reserved thread, so that it never queues behind other work.
    QThreadPool::globalInstance()->reserveThread();
    QThreadPool::globalInstance()->startOnReservedThread([running, work = std::move(work)] {
        work(running->progress);
        running->done.release();
    });
    if (!running->done.tryAcquire(1, unnoticedMilliseconds)) {
        WorkDialog(parent, title, onCancel, *running).exec();
        // The dialog also ends when the application is told to quit.
        if (onCancel != OnCancel::LeaveWork || !running->progress.cancelled) {
            running->done.acquire();
        }
    }
    return !running->progress.cancelled;
}

} // namespace leapwright
