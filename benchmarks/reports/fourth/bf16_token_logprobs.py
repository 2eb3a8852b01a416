import torch
import torch.nn.functional as F

device = "cuda" if torch.cuda.is_available() else "cpu"


def token_logprobs(hidden, head, bias, tokens):
    scores = hidden @ head.t() + bias
    return F.log_softmax(scores.float(), dim=-1).gather(-1, tokens[..., None]).squeeze(-1)


if __name__ == "__main__":
    torch.manual_seed(0)
    batch, steps, width, vocab = 8, 128, 1024, 4096
    hidden = torch.randn(batch, steps, width, device=device, dtype=torch.bfloat16)
    head = torch.randn(vocab, width, device=device, dtype=torch.bfloat16)
    bias = torch.randn(vocab, device=device, dtype=torch.bfloat16)
    tokens = torch.randint(0, vocab, (batch, steps), device=device)

    ref = token_logprobs(hidden, head, bias, tokens)
    res = torch.compile(token_logprobs)(hidden, head, bias, tokens)
    print(torch.allclose(ref, res, atol=1e-3, rtol=1e-3))
