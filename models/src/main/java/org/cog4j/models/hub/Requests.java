package org.cog4j.models.hub;

import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.MalformedURLException;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URL;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.cog4j.core.io.Library;
import org.jspecify.annotations.Nullable;

/**
 * Asks the hub for a file. Redirects are followed here, so that the token goes to the hub's own origin alone. Of the
 * JDK's two HTTP clients, only this one can time out in the middle of a download.
 */
final class Requests {
    private static final int MAX_REDIRECTS = 10;

    private final Environment environment;
    private final HubFile file;
    private final URI start;
    private final Optional<String> token;

    Requests(Environment environment, HubFile file) {
        this.environment = environment;
        this.file = file;
        start = URI.create(environment.endpoint() + file.urlPath());
        token = environment.token();
    }

    /** Returns the answer that describes the file, which may be the hub's redirect to a storage server. */
    HttpURLConnection head() {
        return follow("HEAD", "HF_HUB_ETAG_TIMEOUT");
    }

    HttpURLConnection get() {
        return follow("GET", "HF_HUB_DOWNLOAD_TIMEOUT");
    }

    private HttpURLConnection follow(String method, String timeoutName) {
        URI address = start;
        try {
            for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
                HttpURLConnection answer = open(address, method, environment.timeoutMillis(timeoutName));
                int status = answer.getResponseCode();
                if (status == HttpURLConnection.HTTP_OK) {
                    return answer;
                }
                if (status / 100 != 3) {
                    String refusal = explain(status, answer.getHeaderField("X-Error-Code"), address);
                    answer.disconnect();
                    throw file.failure(refusal);
                }
                URI next = redirectTarget(answer);
                boolean describesFile = answer.getHeaderField("X-Repo-Commit") != null
                        && (answer.getHeaderField("X-Linked-Size") != null
                                || !origin(next).equals(origin(address)));
                if (method.equals("HEAD") && describesFile) {
                    return answer;
                }
                answer.disconnect();
                address = next;
            }
        } catch (IOException e) {
            String proxy = environment
                    .proxy(address)
                    .map(uri -> " through the proxy " + origin(uri))
                    .orElse("");
            throw file.failure("it is not in the cache, and " + origin(address) + " cannot be reached" + proxy + " "
                    + explain(e, timeoutName));
        }
        throw file.failure("the server redirects in a circle; check HF_ENDPOINT");
    }

    private HttpURLConnection open(URI address, String method, int timeoutMillis) throws IOException {
        Optional<URI> proxy = environment.proxy(address);
        HttpURLConnection request = (HttpURLConnection)
                (proxy.isPresent()
                        ? address.toURL().openConnection(asProxy(proxy.get()))
                        : address.toURL().openConnection());
        proxy.map(URI::getUserInfo).map(ProxyLogin::new).ifPresent(request::setAuthenticator);
        request.setInstanceFollowRedirects(false);
        request.setRequestMethod(method);
        request.setConnectTimeout(timeoutMillis);
        request.setReadTimeout(timeoutMillis);
        request.setRequestProperty("Accept", "*/*");
        request.setRequestProperty("Accept-Encoding", "identity");
        request.setRequestProperty("User-Agent", "cog4j/" + Library.version());
        if (token.isPresent() && origin(address).equalsIgnoreCase(origin(start))) {
            request.setRequestProperty("Authorization", "Bearer " + token.get());
        }
        return request;
    }

    private URI redirectTarget(HttpURLConnection answer) {
        Optional<URI> target;
        try {
            target =
                    Environment.parseWebAddress(new URL(answer.getURL(), answer.getHeaderField("Location")).toString());
        } catch (MalformedURLException e) {
            target = Optional.empty();
        }
        return target.filter(uri ->
                        uri.getScheme().equals("https") || start.getScheme().equals("http"))
                .orElseThrow(() ->
                        file.failure("the server redirects to an invalid or insecure address; check HF_ENDPOINT"));
    }

    private String explain(int status, @Nullable String code, URI address) {
        String login =
                token.isPresent() ? "check that your token has access" : "set HF_TOKEN to a token that has access";
        return switch (Objects.requireNonNullElse(code, "")) {
            case "GatedRepo" ->
                "the model is gated; accept its terms at " + origin(start) + "/" + file.repository() + ", and " + login;
            case "RevisionNotFound" ->
                "the model has no branch, tag or commit '" + file.revision() + "'; check its spelling";
            case "EntryNotFound" -> "the model has no such file; choose one that has";
            default ->
                status == 401 || status == 403 || status == 404
                        ? "unknown model or file, or no access to it (HTTP " + status + " from " + origin(address)
                                + "); check the name, and if the model is private, " + login
                        : origin(address) + " answered HTTP " + status + "; try again later";
        };
    }

    private static String explain(IOException failure, String timeoutName) {
        if (failure instanceof SocketTimeoutException) {
            return "(no answer in time); check the network, or raise " + timeoutName;
        }
        String reason = "(" + (failure instanceof UnknownHostException ? "unknown host" : failure.getMessage()) + "); ";
        if (failure instanceof SSLException) {
            return reason + "if your network has its own certificate, add that to Java's trust store";
        }
        if (reason.contains(" 407")) {
            return reason
                    + "put user:password@ in HTTPS_PROXY, and let Java send it with -Djdk.http.auth.tunneling.disabledSchemes=";
        }
        return reason + "check the network, or set HTTPS_PROXY if it needs a proxy";
    }

    /** Scheme, host and port: all that a message shows of an address, since the rest may hold secrets. */
    private static String origin(URI address) {
        boolean usualPort = port(address) == usualPort(address);
        return address.getScheme() + "://" + address.getHost() + (usualPort ? "" : ":" + address.getPort());
    }

    static int port(URI address) {
        return address.getPort() >= 0 ? address.getPort() : usualPort(address);
    }

    private static int usualPort(URI address) {
        return address.getScheme().equals("https") ? 443 : 80;
    }

    private static Proxy asProxy(URI address) {
        return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(address.getHost(), port(address)));
    }

    /** Gives {@code user:password} to a proxy that asks, and to nobody else. */
    private static final class ProxyLogin extends Authenticator {
        private final PasswordAuthentication login;

        ProxyLogin(String userInfo) {
            String[] parts = userInfo.split(":", 2);
            login = new PasswordAuthentication(parts[0], parts.length == 2 ? parts[1].toCharArray() : new char[0]);
        }

        @Override
        protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            return getRequestorType() == RequestorType.PROXY ? login : null;
        }
    }
}
