#include "cli/commands.h"
#include "formats/judge/link_judge.h"
#include "solver/segment_counter.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

/// The pairs of a board that have been read and not yet answered.
class Backlog {
public:
    explicit Backlog(std::ostream& out) : out_(out) {}

    void startBoard(const Terrain& terrain) {
        counter_.setTerrain(terrain);
        answered_ = 0;
    }
    void add(const Pair& pair) { questions_.push_back({pair.first, pair.second}); }
    bool isFull() const { return questions_.size() == SegmentCounter::batchSize; }

    void answer() {
        counter_.answer(questions_);
        text_.clear();
        for (const SegmentCounter::Question& question : questions_) {
            text_.append("Pair ").append(std::to_string(++answered_));
            if (question.segments) {
                text_.append(": ").append(std::to_string(*question.segments)).append(" segments.\n");
            } else {
                text_.append(": impossible.\n");
            }
        }
        questions_.clear();
        out_ << text_;
    }

private:
    std::ostream& out_;
    SegmentCounter counter_;
    std::vector<SegmentCounter::Question> questions_;
    std::int64_t answered_ = 0;
    std::string text_;
};

/// Returns their number.
std::int64_t answerBoards(std::istream& input, std::ostream& out) {
    LinkJudgeReader reader(input);
    Backlog backlog(out);
    std::int64_t boards = 0;
    try {
        while (out && reader.nextBoard()) {
            out << "Board #" << ++boards << ":\n";
            backlog.startBoard(reader.terrain());
            for (auto pair = reader.nextPair(); pair && out; pair = reader.nextPair()) {
                backlog.add(*pair);
                if (backlog.isFull() || reader.mayWait()) {
                    backlog.answer();
                }
            }
            backlog.answer();
            out << '\n';
        }
    } catch (const InputError&) {
        backlog.answer();
        throw;
    }
    return boards;
}

ExitStatus runLink(const QCommandLineParser& arguments, const Console& console) {
    const QString path = arguments.positionalArguments().value(0, u"-"_s);
    withInput(path, console, [&](std::istream& input) {
        // It is no error: the format allows no boards, and its last line may be left out.
        if (answerBoards(input, console.out) == 0 && console.out) {
            console.err << displayName(path) << ": note: the input has no boards\n";
        }
    });
    return ExitStatus::Answered;
}

} // namespace

Command linkCommand() {
    return {.name = u"link"_s,
            .usage = u"[FILE]"_s,
            .summary = u"Count the fewest segments between tiles (POJ 1101)"_s,
            .details =
                u"Counts the fewest segments that link each pair of tiles. A link may leave the board.\n\n"
                "Input: a line \"w h\", then h rows of X (a tile) and space or dot (empty), then pairs\n"
                "\"x1 y1 x2 y2\" until \"0 0 0 0\". More boards may follow, until \"0 0\". The top left\n"
                "cell is 1 1, and a board is at most 2000 x 2000. Without FILE, reads standard input."_s,
            .options = {},
            .mostFiles = 1,
            .run = runLink};
}

} // namespace linkleap::cli
