#include "eval/network.hpp"

#include <bit>
#include <cstring>

#include "assets/assets.hpp"

namespace ferz {

static_assert(std::endian::native == std::endian::little, "network files are little-endian");

std::shared_ptr<const Network> read_network(std::string_view bytes) {
    if (bytes.size() != sizeof(Network)) {
        return nullptr;
    }
    auto network = std::make_shared<Network>();
    std::memcpy(network.get(), bytes.data(), sizeof(Network));
    return network->signature == Network::expected_signature && network->revision == 1 ? network
                                                                                       : nullptr;
}

std::shared_ptr<const Network> built_in_network() {
    static const std::shared_ptr<const Network> network =
        read_network(asset("network/evaluation.net"));
    return network;
}

}  // namespace ferz
